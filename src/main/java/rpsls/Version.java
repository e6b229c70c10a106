package rpsls;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.support.PropertiesLoaderUtils;

/** Which release this is. The build writes it into {@code application.properties}, and it is read without starting Spring. */
public final class Version {
    public static final String NUMBER = read();

    private Version() {}

    private static String read() {
        try {
            return requireNonNull(PropertiesLoaderUtils.loadProperties(new ClassPathResource("application.properties"))
                    .getProperty("spring.application.version"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
