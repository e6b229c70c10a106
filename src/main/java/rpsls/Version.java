package rpsls;

import java.util.Locale;
import java.util.ResourceBundle;

/** Which release this is. The build writes it into {@code application.properties}, and it is read without starting Spring. */
public final class Version {
    public static final String NUMBER =
            ResourceBundle.getBundle("application", Locale.ROOT).getString("spring.application.version");

    private Version() {}
}
