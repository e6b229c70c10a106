package rpsls.server;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.AutoConfigurationImportFilter;
import org.springframework.boot.autoconfigure.AutoConfigurationMetadata;
import org.springframework.context.EnvironmentAware;
import org.springframework.core.env.Environment;

/**
 * Leaves Spring's metrics out altogether unless {@code rpsls.metrics} is on. Idle, they would still add to the start-up
 * and to every request. Registered in {@code META-INF/spring.factories}.
 */
final class MetricsSwitch implements AutoConfigurationImportFilter, EnvironmentAware {

    private static final Pattern METRICS =
            Pattern.compile(".*\\.actuate\\.autoconfigure\\.(metrics|observation|tracing)\\..*");

    private boolean on;

    @Override
    public void setEnvironment(Environment settings) {
        on = settings.getProperty("rpsls.metrics", Boolean.class, false);
    }

    @Override
    public boolean[] match(@Nullable String[] configurations, AutoConfigurationMetadata metadata) {
        boolean[] wanted = new boolean[configurations.length];
        for (int i = 0; i < wanted.length; i++) {
            wanted[i] =
                    on || !METRICS.matcher(String.valueOf(configurations[i])).matches();
        }
        return wanted;
    }
}
