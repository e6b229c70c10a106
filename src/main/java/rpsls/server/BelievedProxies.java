package rpsls.server;

import java.util.Map;
import java.util.Optional;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.MapPropertySource;
import rpsls.Platform;

/**
 * Says whose forwarded headers count where the host has not: those of a {@link Platform}'s proxy, and otherwise those
 * from this machine. Spring's own default believes every private network. Registered in {@code META-INF/spring.factories}.
 */
final class BelievedProxies implements ApplicationContextInitializer<ConfigurableApplicationContext> {

    static final String PROXIES = "server.tomcat.remoteip.internal-proxies";

    private static final String HEADER = "server.tomcat.remoteip.remote-ip-header";
    private static final String THIS_MACHINE = "127\\.0\\.0\\.1|0:0:0:0:0:0:0:1|::1";
    private static final String PRIVATE_NETWORKS =
            THIS_MACHINE + "|(10|127|172\\.(1[6-9]|2\\d|3[01])|192\\.168)\\..*|f[cd]..:.*";

    @Override
    public void initialize(ConfigurableApplicationContext context) {
        ConfigurableEnvironment settings = context.getEnvironment();
        Optional<Platform> platform = Platform.of(settings.getSystemEnvironment());
        // A host who names proxies may have a chain of them, each of which adds to the header.
        if (platform.isPresent() && !settings.containsProperty(PROXIES)) {
            String header = settings.getProperty(HEADER, platform.get().addressHeader());
            context.getBeanFactory().registerSingleton("lastAddressOnly", new LastAddressOnly(header));
        }
        Map<String, Object> defaults = platform.map(BelievedProxies::defaultsOn).orElse(Map.of(PROXIES, THIS_MACHINE));
        settings.getPropertySources().addLast(new MapPropertySource("believedProxies", defaults));
    }

    /** Dokku can be told to publish the game's port. On the others only the proxy reaches it, from no promised address. */
    private static Map<String, Object> defaultsOn(Platform platform) {
        return Map.of(PROXIES, platform == Platform.HEROKU ? PRIVATE_NETWORKS : ".*", HEADER, platform.addressHeader());
    }
}
