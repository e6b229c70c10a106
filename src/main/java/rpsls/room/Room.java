package rpsls.room;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import rpsls.player.PlayerId;
import rpsls.room.game.Phase;
import rpsls.room.game.RoomGame;
import rpsls.room.game.Scoreboard;

/**
 * A room as it is stored, without its members' names. Nothing in it is secret.
 *
 * @param maker empty once that player has been forgotten, as the host is
 * @param hostSeenAt or when the last outage ended, if that was later
 * @param deadline when the timer reveals the open round, while it runs. An outage puts it off
 */
public record Room(
        RoomCode code,
        RoomOptions options,
        Optional<PlayerId> maker,
        Optional<PlayerId> host,
        Instant hostSeenAt,
        boolean locked,
        Optional<Instant> deadline,
        Scoreboard scoreboard) {

    /** A hidden tab's timers may run only once a minute, so one missed minute proves nothing. */
    static final Duration HOST_GONE = Duration.ofMinutes(2);

    public boolean isHostedBy(PlayerId player) {
        return host.equals(Optional.of(player));
    }

    public boolean isMadeBy(PlayerId player) {
        return maker.equals(Optional.of(player));
    }

    /** Whether a player is its maker or its host, who can get in and take the export whether or not they play. */
    public boolean isRunBy(PlayerId player) {
        return isMadeBy(player) || isHostedBy(player);
    }

    public Phase phase() {
        return scoreboard.phase();
    }

    /** Whether the timer waits for the next throw, as it does after a round in which nobody threw. */
    public boolean hasStoppedTimer() {
        return phase() == Phase.PLAYING && options.timer().seconds() > 0 && deadline.isEmpty();
    }

    /** From when another player may take over, unless the host is seen again. */
    Instant hostGoneAt() {
        return host.isEmpty() ? Instant.EPOCH : hostSeenAt.plus(HOST_GONE);
    }

    /** The deadline after an act. A new round gets a new one, unless the group has walked away, and a throw restarts it. */
    Optional<Instant> deadlineAfter(RoomGame next, Instant now) {
        Scoreboard after = next.scoreboard();
        boolean opensRound = phase() != after.phase() || !after.moment().equals(scoreboard.moment());
        if (after.phase() != Phase.PLAYING || (opensRound && after.last().wasDeserted())) {
            return Optional.empty();
        }
        return opensRound || (deadline.isEmpty() && !next.hidden().isEmpty())
                ? options.timer().deadlineFrom(now)
                : deadline;
    }
}
