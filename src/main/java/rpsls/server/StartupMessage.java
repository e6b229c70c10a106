package rpsls.server;

import static java.util.Objects.requireNonNullElse;

import java.net.InetAddress;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.autoconfigure.web.ServerProperties;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;
import rpsls.Settings;
import rpsls.Version;
import rpsls.storage.Database;

/** Says, once the game is ready, where to play, which version it is and where the data is. */
@Component
class StartupMessage {

    private static final Logger log = LoggerFactory.getLogger(StartupMessage.class);

    private final ServerProperties server;
    private final Settings settings;
    private final Database database;
    private final Environment environment;

    StartupMessage(ServerProperties server, Settings settings, Database database, Environment environment) {
        this.server = server;
        this.settings = settings;
        this.database = database;
        this.environment = environment;
    }

    @EventListener(ApplicationReadyEvent.class)
    void announce() {
        String url = settings.publicUrl().isBlank() ? localUrl() : settings.publicUrl();
        log.info("Play at {} (RPSLS {}, with its data in {})", url, Version.NUMBER, database.location());
    }

    private String localUrl() {
        InetAddress bound = server.getAddress();
        boolean local = bound == null || bound.isAnyLocalAddress() || bound.isLoopbackAddress();
        return "http://%s:%s%s/"
                .formatted(
                        local ? "localhost" : bound.getHostAddress(),
                        environment.getProperty("local.server.port"),
                        requireNonNullElse(server.getServlet().getContextPath(), ""));
    }
}
