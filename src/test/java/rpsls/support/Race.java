package rpsls.support;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Tag;

/**
 * Marks a test of transactions that race, which Maven runs on PostgreSQL alone. SQLite's one connection would put them in
 * single file, so there the test could not fail.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@Tag("race")
public @interface Race {}
