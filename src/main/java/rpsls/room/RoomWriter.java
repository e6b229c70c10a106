package rpsls.room;

import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;
import rpsls.player.PlayerId;
import rpsls.room.game.Entrant;
import rpsls.room.game.Phase;
import rpsls.room.game.RoomGame;
import rpsls.room.game.Scoreboard;
import rpsls.rules.Refusal;
import rpsls.rules.Result;

/** The one write path for rooms: it locks, loads, applies, stores what changed and announces. Callers begin the transaction. */
@Component
class RoomWriter {
    private final RoomTable rooms;
    private final MemberTable members;
    private final GameTable games;
    private final ApplicationEventPublisher events;
    private final Clock clock;

    RoomWriter(RoomTable rooms, MemberTable members, GameTable games, ApplicationEventPublisher events, Clock clock) {
        this.rooms = rooms;
        this.members = members;
        this.games = games;
        this.events = events;
        this.clock = clock;
    }

    /** Holds a room until the transaction ends. */
    Result<Room> lock(RoomCode code) {
        return rooms.lock(code).map(Result::of).orElse(Result.refused(Refusal.STALE));
    }

    /** Holds a room for an action, if the player's page would offer it now. */
    Result<Room> lockFor(RoomAction action, PlayerId player, RoomCode code) {
        return lock(code).flatMap(room -> {
            Optional<Entrant> own =
                    members.of(code, player).flatMap(member -> room.scoreboard().entrant(member.number()));
            return action.refusal(room, player, own, clock.instant())
                    .map(Result::<Room>refused)
                    .orElse(Result.of(room));
        });
    }

    /** Puts an act to the game of a locked room, and returns the scoreboard that comes of it. */
    Result<Scoreboard> apply(Room room, Function<RoomGame, Result<RoomGame>> act) {
        RoomGame before = new RoomGame(room.scoreboard(), games.hiddenThrows(room.code()));
        return act.apply(before).map(after -> {
            store(room, before, after);
            return after.scoreboard();
        });
    }

    /** Changes something of a locked room that is no part of its game, and tells everyone. */
    Optional<Refusal> edit(Result<Room> locked, Consumer<Room> change) {
        locked.accepted().ifPresent(room -> {
            change.accept(room);
            announce(room.code(), true);
        });
        return locked.refusal();
    }

    void announce(RoomCode code, boolean toEveryone) {
        events.publishEvent(new RoomChange(code, toEveryone));
    }

    private void store(Room room, RoomGame before, RoomGame after) {
        RoomCode code = room.code();
        Scoreboard was = before.scoreboard();
        Scoreboard now = after.scoreboard();
        Optional<Instant> deadline = room.deadlineAfter(after, clock.instant());
        boolean showsToAll = !now.equals(was) || !deadline.equals(room.deadline());
        games.updateHiddenThrows(code, before.hidden(), after.hidden());
        if (showsToAll) {
            rooms.setScoreboard(code, now, deadline);
        }
        if (now.rounds() > was.rounds()) {
            games.addThrows(code, now);
        }
        if (was.phase() == Phase.PLAYING && now.phase() == Phase.FINISHED) {
            games.addResult(code, now.game(), now.chosen().orElseThrow());
        } else if (was.phase() == Phase.PLAYING && now.phase() == Phase.LOBBY) {
            games.dropThrows(code, was.game());
        }
        announce(code, showsToAll);
    }
}
