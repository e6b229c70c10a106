package rpsls.rules;

import java.util.Locale;

/** A constant with a lower-case name for addresses, page hooks and message keys. */
public interface Slugged {

    String name();

    default String slug() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
