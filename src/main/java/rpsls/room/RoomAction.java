package rpsls.room;

import java.time.Instant;
import java.util.Optional;
import rpsls.player.PlayerId;
import rpsls.room.game.Entrant;
import rpsls.room.game.Phase;
import rpsls.rules.Refusal;
import rpsls.rules.Slugged;

/** What a viewer of a room can ask for, besides throwing and removing someone. It works just when the page offers it. */
public enum RoomAction implements Slugged {
    JOIN,
    RENAME,
    LEAVE,
    OPTIONS,
    START,
    REVEAL,
    CANCEL_GAME,
    TEAMS,
    AGAIN,
    LOCK,
    UNLOCK,
    HAND_OVER,
    TAKE_OVER,
    CLOSE_ROOM;

    /**
     * Says why a player cannot ask for this now, unless they can.
     *
     * @param own their entrant, if they are in the room
     */
    Optional<Refusal> refusal(Room room, PlayerId player, Optional<Entrant> own, Instant now) {
        boolean hosting = room.isHostedBy(player);
        boolean lobby = room.phase() == Phase.LOBBY;
        return switch (this) {
            case JOIN ->
                unless(!room.locked() || room.isRunBy(player), Refusal.ROOM_LOCKED)
                        .or(() -> unless(own.isEmpty() && (lobby || !hosting), Refusal.STALE));
            case RENAME -> unless(own.isPresent() && lobby, Refusal.STALE);
            case LEAVE ->
                unless(
                        own.filter(entrant -> room.scoreboard().mayLeave(entrant.number()))
                                .isPresent(),
                        Refusal.STALE);
            case OPTIONS, START -> forHost(hosting, lobby);
            case REVEAL, CANCEL_GAME -> forHost(hosting, room.phase() == Phase.PLAYING);
            case TEAMS, AGAIN -> forHost(hosting, room.phase() == Phase.FINISHED);
            case LOCK, UNLOCK -> forHost(hosting, room.locked() == (this == UNLOCK));
            case HAND_OVER -> forHost(hosting, room.scoreboard().entrants().size() > (own.isPresent() ? 1 : 0));
            case TAKE_OVER ->
                unless(
                        !hosting
                                && (room.isMadeBy(player)
                                        || (own.isPresent()
                                                && !room.hostGoneAt().isAfter(now))),
                        Refusal.HOST_IS_HERE);
            // A game under way has to be cancelled first, which everyone is told of.
            case CLOSE_ROOM -> forHost(room.maker().isPresent() ? room.isMadeBy(player) : hosting, lobby);
        };
    }

    private static Optional<Refusal> forHost(boolean hosting, boolean inTime) {
        return unless(hosting, Refusal.NOT_HOST).or(() -> unless(inTime, Refusal.STALE));
    }

    private static Optional<Refusal> unless(boolean allowed, Refusal refusal) {
        return allowed ? Optional.empty() : Optional.of(refusal);
    }
}
