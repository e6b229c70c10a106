package rpsls.room;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rpsls.player.PlayerId;
import rpsls.rules.Melee;
import rpsls.rules.Weapon;

/**
 * A room as it is stored, without its members. Nothing in it is secret.
 *
 * @param host null once that player has been forgotten
 * @param hostSeenAt or when the server came back, if that was later
 * @param last the throws of the round that was revealed last
 * @param drawn how many of those were made at random, for players who had not thrown
 * @param deadline when the timer reveals the open round, while it runs
 * @param teams how many the standings are dealt into; 0 for none
 * @param cancelled whether the last game was
 */
record Room(
        RoomCode code,
        RoomOptions options,
        @Nullable PlayerId host,
        Instant hostSeenAt,
        boolean locked,
        Stage stage,
        int game,
        int rounds,
        int players,
        int stillIn,
        Melee last,
        int drawn,
        Optional<Instant> deadline,
        int teams,
        boolean cancelled) {
    static final int FEWEST_PLAYERS = 2;
    static final int MOST_PLAYERS = 100;
    static final int MOST_TEAMS = 8;

    /** Someone whose page has been closed for this long counts as gone. */
    static final Duration GONE = Duration.ofMinutes(1);

    enum Stage {
        LOBBY,
        PLAYING,
        FINISHED
    }

    /** The game and round that a click was meant for. */
    record Moment(int game, int rounds) {}

    boolean isHostedBy(PlayerId player) {
        return player.equals(host);
    }

    /** From when another player may take over, unless the host is seen again. */
    Instant hostGoneAt() {
        return host == null ? Instant.EPOCH : hostSeenAt.plus(GONE);
    }

    Moment moment() {
        return new Moment(game, rounds);
    }

    /** The timer stops after a round in which nobody threw. */
    boolean hasStoppedTimer() {
        return stage == Stage.PLAYING && options.timer().seconds() > 0 && deadline.isEmpty();
    }

    /** Whether those who threw a weapon in the last round are still in. */
    boolean keeps(Weapon weapon) {
        return last.keeps(weapon, options.goal());
    }

    /** Whether the game under way has come to its end. */
    boolean isDecided() {
        return stillIn < FEWEST_PLAYERS
                || (options.isForPoints() && rounds >= options.length().rounds());
    }

    /** The team of a place, from 1. Places are dealt back and forth, so that no team gets the better pick each time. */
    int teamOf(int place) {
        int along = (place - 1) % (2 * teams);
        return along < teams ? along + 1 : 2 * teams - along;
    }
}
