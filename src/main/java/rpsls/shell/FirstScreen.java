package rpsls.shell;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * Marks a {@link Page} whose HTML holds a static copy of it, which is on screen while Vaadin loads. The page is built for
 * that once more, with no UI, and is shown its {@link Page#upcoming} snapshot.
 */
@Retention(RetentionPolicy.RUNTIME)
public @interface FirstScreen {}
