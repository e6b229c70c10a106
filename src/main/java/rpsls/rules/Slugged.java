package rpsls.rules;

import java.util.Locale;

/** A constant with a lower-case name for addresses, page hooks and message keys. */
public interface Slugged {

    String name();

    default String slug() {
        return of(name());
    }

    /** The slug of a constant that is known only by its stored name. */
    static String of(String name) {
        return name.toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
