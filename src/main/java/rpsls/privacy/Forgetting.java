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
import rpsls.player.Browsers;
import rpsls.player.PlayerCookie;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.rules.Sha256;
import rpsls.storage.BytesErased;

/** Takes the answer from {@link ForgetView}. */
@Controller
class Forgetting {
    static final String PATH = "stats/erase";

    private final Erasure erasure;
    private final Players players;
    private final Browsers browsers;
    private final PlayerCookie cookie;
    private final ApplicationEventPublisher events;

    Forgetting(
            Erasure erasure,
            Players players,
            Browsers browsers,
            PlayerCookie cookie,
            ApplicationEventPublisher events) {
        this.erasure = erasure;
        this.players = players;
        this.browsers = browsers;
        this.cookie = cookie;
        this.events = events;
    }

    /** The form's token, which a form on another site cannot know. */
    static String tokenOf(BrowserId browser) {
        return Sha256.hex("forget " + browser.text());
    }

    /** Shows {@link ForgottenView} that this browser got its cookie in place of a forgotten player's. */
    static String receiptOf(BrowserId browser) {
        return "receipt=" + Sha256.hex("forgotten " + browser.text());
    }

    @PostMapping("/" + PATH)
    void answer(
            @RequestAttribute(PlayerCookie.BROWSER) BrowserId browser,
            @RequestParam String token,
            HttpServletRequest request,
            HttpServletResponse response) {
        String next = "forget";
        if (token.equals(tokenOf(browser))) {
            next = erase(browsers.playerOf(browser))
                    ? "forgotten?" + receiptOf(cookie.replace(request, response))
                    : "forgotten";
        }
        response.setStatus(HttpServletResponse.SC_SEE_OTHER);
        response.setHeader(HttpHeaders.LOCATION, next);
    }

    /** Deletes a player, and returns whether anything was stored about them. */
    private boolean erase(PlayerId player) {
        if (!players.exists(player)) {
            return false;
        }
        boolean more;
        do {
            more = erasure.deleteSomeRounds(player);
        } while (more);
        erasure.forget(player);
        events.publishEvent(new BytesErased());
        return true;
    }
}
