package rpsls.room;

import com.vaadin.flow.server.VaadinServletRequest;
import java.time.Clock;
import java.util.List;
import rpsls.limits.Network;
import rpsls.limits.RateLimit;
import rpsls.player.PlayerId;

/** Keeps rooms from being found by guessing, and one person's guesses from locking their classmates out. */
public final class WrongCodes {
    /**
     * Asking for HTML takes no session, so a script can be a new browser each time. Its guesses are counted apart, and
     * can cost the rest of its network only the first screen.
     */
    public enum AskedIn {
        HTML,
        LIVE_PAGE
    }

    public record Asker(PlayerId player, Network network, AskedIn where) {
        /** Whoever sent the request that Flow is answering. */
        public static Asker current(PlayerId player, AskedIn where) {
            return new Asker(player, Network.of(VaadinServletRequest.getCurrent()), where);
        }

        private Object wholeNetwork() {
            return List.of(network, where);
        }
    }

    static final int A_MINUTE_FOR_A_BROWSER = 20;

    private final RateLimit perBrowser;
    private final RateLimit perAddress;

    WrongCodes(int aMinuteForAnAddress, Clock clock) {
        perBrowser = RateLimit.perMinute("wrong-codes-per-browser", A_MINUTE_FOR_A_BROWSER, clock);
        perAddress = RateLimit.perMinute("wrong-codes-per-address", aMinuteForAnAddress, clock);
    }

    /** A browser that is past its own limit costs its network nothing more. */
    void count(Asker asker) {
        perBrowser.count(asker);
        perAddress.count(asker.wholeNetwork());
    }

    /** For a code that is right. If it still opened, the refusals would tell a guesser all the same. */
    void refuseIfTooMany(Asker asker) {
        perBrowser.refuseIfSpent(asker);
        perAddress.refuseIfSpent(asker.wholeNetwork());
    }
}
