package rpsls.room;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import rpsls.player.PlayerId;
import rpsls.rules.Melee;

/**
 * A room as it is stored, without its members. Nothing in it is secret.
 *
 * @param host null once that player has been forgotten
 * @param last the throws of the round that was revealed last
 * @param drawn how many of those were made at random, for players who had not thrown
 */
record Room(
        RoomCode code,
        RoomOptions options,
        @Nullable PlayerId host,
        Instant hostSeenAt,
        Instant usedAt,
        Stage stage,
        int game,
        int rounds,
        int players,
        int stillIn,
        Melee last,
        int drawn) {
    static final int FEWEST_PLAYERS = 2;
    static final int MOST_PLAYERS = 100;
    static final Duration HOST_GONE = Duration.ofMinutes(1);

    enum Stage {
        LOBBY,
        PLAYING,
        FINISHED
    }

    boolean isHostedBy(PlayerId player) {
        return player.equals(host);
    }

    /** From when another player may take over, unless the host is seen again. */
    Instant hostGoneAt() {
        return host == null ? Instant.EPOCH : hostSeenAt.plus(HOST_GONE);
    }

    Moment moment() {
        return new Moment(game, rounds);
    }

    /** The game and round that a click was meant for. */
    record Moment(int game, int rounds) {}
}
