package rpsls.shell;

import com.vaadin.flow.server.VaadinRequest;
import com.vaadin.flow.server.VaadinSession;
import com.vaadin.flow.spring.annotation.VaadinSessionScope;
import java.util.Optional;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import rpsls.player.PlayerCookie;
import rpsls.player.PlayerId;

/** Lets views and session-scoped beans ask for the {@link PlayerId} of their session. */
@Configuration(proxyBeanMethods = false)
class SessionPlayer {

    @Bean
    @VaadinSessionScope
    PlayerId playerId() {
        PlayerId player = of(VaadinRequest.getCurrent()).orElseThrow();
        VaadinSession.getCurrent().getSession().setAttribute(PlayerCookie.ATTRIBUTE, player);
        return player;
    }

    static Optional<PlayerId> of(VaadinRequest request) {
        return Optional.ofNullable((PlayerId) request.getAttribute(PlayerCookie.ATTRIBUTE));
    }
}
