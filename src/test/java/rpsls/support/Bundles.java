package rpsls.support;

import org.springframework.context.support.ResourceBundleMessageSource;

/** The game's bundles, for tests that run without Spring. */
public final class Bundles {

    public static final ResourceBundleMessageSource SOURCE = new ResourceBundleMessageSource();

    static {
        SOURCE.setBasename("messages");
        SOURCE.setDefaultEncoding("UTF-8");
        SOURCE.setFallbackToSystemLocale(false);
    }

    private Bundles() {}
}
