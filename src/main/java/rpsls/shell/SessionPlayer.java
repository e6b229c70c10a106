package rpsls.shell;

import com.vaadin.flow.server.VaadinRequest;
import com.vaadin.flow.server.VaadinSession;
import com.vaadin.flow.spring.annotation.VaadinSessionScope;
import java.util.Optional;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import rpsls.player.BrowserId;
import rpsls.player.PlayerCookie;
import rpsls.player.PlayerId;

/** Lets views and session-scoped beans ask for the {@link PlayerId} of their session. */
@Configuration(proxyBeanMethods = false)
public class SessionPlayer {

    @Bean
    @VaadinSessionScope
    PlayerId playerId() {
        PlayerId player = of(VaadinRequest.getCurrent()).orElseThrow();
        VaadinSession.getCurrent().getSession().setAttribute(PlayerCookie.ATTRIBUTE, player);
        return player;
    }

    /** The browser whose request is being answered. */
    public static BrowserId browser() {
        return (BrowserId) VaadinRequest.getCurrent().getAttribute(PlayerCookie.BROWSER);
    }

    static Optional<PlayerId> of(VaadinRequest request) {
        return Optional.ofNullable((PlayerId) request.getAttribute(PlayerCookie.ATTRIBUTE));
    }
}
