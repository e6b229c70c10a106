package rpsls.privacy;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestParam;
import rpsls.player.BrowserId;
import rpsls.player.PlayerCookie;
import rpsls.player.PlayerId;
import rpsls.rules.Sha256;
import rpsls.storage.BytesErased;

/** Takes the answer from {@link ForgetView}. */
@Controller
class Forgetting {
    static final String PATH = "stats/erase";

    private final Erasure erasure;
    private final PlayerCookie cookie;
    private final ApplicationEventPublisher events;

    Forgetting(Erasure erasure, PlayerCookie cookie, ApplicationEventPublisher events) {
        this.erasure = erasure;
        this.cookie = cookie;
        this.events = events;
    }

    /** What a form on another site cannot know. */
    static String tokenOf(BrowserId browser) {
        return Sha256.hex("forget " + browser.hash());
    }

    @PostMapping("/" + PATH)
    void forget(
            @RequestAttribute(PlayerCookie.ATTRIBUTE) PlayerId player,
            @RequestAttribute(PlayerCookie.BROWSER) BrowserId browser,
            @RequestParam String token,
            HttpServletRequest request,
            HttpServletResponse response) {
        boolean meant = token.equals(tokenOf(browser));
        if (meant) {
            boolean more;
            do {
                more = erasure.deleteSomeRounds(player);
            } while (more);
            erasure.forget(player);
            events.publishEvent(new BytesErased());
            cookie.replace(request, response);
        }
        response.setStatus(HttpServletResponse.SC_SEE_OTHER);
        response.setHeader(HttpHeaders.LOCATION, meant ? "forgotten" : "forget");
    }
}
