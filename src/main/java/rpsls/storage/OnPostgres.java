package rpsls.storage;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Condition;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.core.type.AnnotatedTypeMetadata;
import org.springframework.util.StringUtils;

/** Holds when the settings or the platform name a database. Otherwise the game uses SQLite. */
public class OnPostgres implements Condition {

    /** The variable in which a hosting platform names its database. */
    public static final String VARIABLE = "DATABASE_URL";

    @Override
    public boolean matches(ConditionContext context, AnnotatedTypeMetadata metadata) {
        return isChosen(context.getEnvironment().getProperty("spring.datasource.url"));
    }

    /** The game's own setting wins over the platform's, even when it is empty. */
    public static boolean isChosen(@Nullable String ownUrl) {
        return ownUrl == null ? platformsUrl().isPresent() : StringUtils.hasText(ownUrl);
    }

    /** The platform's URL is not read as a property, because Spring would expand a {@code ${...}} in the password. */
    public static Optional<String> platformsUrl() {
        return Optional.ofNullable(System.getenv(VARIABLE)).filter(StringUtils::hasText);
    }

    public static final class Not extends OnPostgres {
        @Override
        public boolean matches(ConditionContext context, AnnotatedTypeMetadata metadata) {
            return !super.matches(context, metadata);
        }
    }
}
