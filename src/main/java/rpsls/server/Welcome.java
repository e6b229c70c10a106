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
import rpsls.storage.Database;

/** Says, once the game is ready, where to play and where the data is. */
@Component
class Welcome {

    private static final Logger log = LoggerFactory.getLogger(Welcome.class);

    private final ServerProperties server;
    private final Database database;
    private final Environment settings;

    Welcome(ServerProperties server, Database database, Environment settings) {
        this.server = server;
        this.database = database;
        this.settings = settings;
    }

    @EventListener(ApplicationReadyEvent.class)
    void announce() {
        String publicUrl = settings.getRequiredProperty("rpsls.public-url");
        log.info("Play at {}", publicUrl.isBlank() ? localUrl() : publicUrl);
        log.info("The data is in {}", database.location());
    }

    private String localUrl() {
        InetAddress bound = server.getAddress();
        boolean local = bound == null || bound.isAnyLocalAddress() || bound.isLoopbackAddress();
        return "http://%s:%s%s/"
                .formatted(
                        local ? "localhost" : bound.getHostAddress(),
                        settings.getProperty("local.server.port"),
                        requireNonNullElse(server.getServlet().getContextPath(), ""));
    }
}
