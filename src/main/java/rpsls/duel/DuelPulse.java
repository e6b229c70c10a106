package rpsls.duel;

import com.vaadin.flow.component.UI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.springframework.context.annotation.Scope;
import org.springframework.stereotype.Component;
import rpsls.ui.Polls;

/** What one duel page does between changes: how often it asks, and telling the friend that its player is there. */
@Component
@Scope("prototype")
class DuelPulse {

    private static final Duration QUICK = Duration.ofSeconds(1);

    /** For how long the page of a finished duel listens for an offer of a rematch. */
    private static final Duration LINGER = Duration.ofMinutes(10);

    private final Presence presence;
    private final Clock clock;
    private Instant nextPresence = Instant.MIN;
    private Instant quietFrom = Instant.MIN;
    private Instant steadyUntil = Instant.MAX;
    private boolean friendHere;
    private boolean inviting;

    DuelPulse(Presence presence, Clock clock) {
        this.presence = presence;
        this.clock = clock;
    }

    Instant now() {
        return clock.instant();
    }

    /** The page is about to read the duel. If that fails, it stays due. */
    void reading() {
        steadyUntil = Instant.MIN;
    }

    void read(DuelSnapshot duel) {
        if (!duel.isLive() || !friendHere) {
            nextPresence = Instant.MIN;
        }
        friendHere |= inviting && duel.isLive(); // They have only just joined.
        inviting = duel.awaitsGuest();
        steadyUntil = duel.steadyUntil();
        quietFrom = now().plus(LINGER);
    }

    boolean isReadDue() {
        return !now().isBefore(steadyUntil);
    }

    /** Only the browser's own requests count as being there. A push does not. */
    void beat(DuelSnapshot duel) {
        if ((duel.isLive() || duel.awaitsGuest()) && now().isAfter(nextPresence)) {
            Instant steady = steadyUntil;
            reading();
            friendHere = presence.pulse(duel.id(), duel.board().seat());
            nextPresence = now().plus(Presence.PULSE).minus(QUICK.dividedBy(2));
            steadyUntil = steady;
        }
    }

    boolean isFriendHere() {
        return friendHere;
    }

    /** Someone who reads the rules has not left. */
    void goOnWhile(UI ui, DuelSnapshot duel, Class<?> page) {
        Polls.repeat(ui, Presence.PULSE, () -> {
            boolean there = page.isInstance(ui.getCurrentView());
            if (there) {
                beat(duel);
            }
            return there;
        });
    }

    Optional<Duration> pace(DuelSnapshot duel) {
        if (steadyUntil.isBefore(now().plus(DuelBoard.COUNTDOWN).plus(Presence.PULSE))) {
            return Optional.of(QUICK);
        }
        boolean waits = !duel.board().status().isOver()
                || duel.offeredRematch().isPresent()
                || (duel.mayBeFollowed() && now().isBefore(quietFrom));
        return waits ? Optional.of(Presence.PULSE) : Optional.empty();
    }
}
