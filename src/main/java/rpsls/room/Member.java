package rpsls.room;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import rpsls.player.Label;
import rpsls.player.PlayerId;
import rpsls.room.game.Moment;

/**
 * Someone who has joined a room, whether or not they are still in it. Of a hidden throw it says only that it was made.
 *
 * @param cheeredAt the round that they last cheered in
 * @param awayAt from when they count as away, unless their page is heard from again
 */
public record Member(PlayerId player, Label label, boolean hasThrown, Optional<Moment> cheeredAt, Instant awayAt) {

    /** A hidden tab's timers may run only once a minute, so one missed minute proves nothing. */
    static final Duration AWAY = Duration.ofSeconds(90);

    public int number() {
        return label.number();
    }

    boolean isAway(Instant now) {
        return !awayAt.isAfter(now);
    }
}
