package rpsls.room;

import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import rpsls.player.PlayerId;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/**
 * The game in a room. Each change is one transaction, and does nothing unless the room is still where the click saw it.
 */
@Service
@Transactional
class RoomGames {
    private final RoomTable table;
    private final MemberTable members;
    private final ApplicationEventPublisher events;
    private final RandomGenerator random;

    RoomGames(RoomTable table, MemberTable members, ApplicationEventPublisher events, RandomGenerator random) {
        this.table = table;
        this.members = members;
        this.events = events;
        this.random = random;
    }

    void start(PlayerId host, RoomCode code, Room.Moment seen) {
        lock(code, Room.Stage.LOBBY, seen)
                .filter(room -> room.isHostedBy(host) && room.players() >= Room.FEWEST_PLAYERS)
                .ifPresent(room -> {
                    table.setStage(code, Room.Stage.PLAYING);
                    events.publishEvent(new RoomChanged(code, true));
                });
    }

    /** Returns whether the throw was taken. The last one reveals the round. */
    boolean play(PlayerId player, RoomCode code, Room.Moment seen, Weapon weapon) {
        Room room = lock(code, Room.Stage.PLAYING, seen).orElse(null);
        if (room == null || !room.options().variant().allows(weapon) || !members.lockThrow(code, player, weapon)) {
            return false;
        }
        if (!members.awaited(code).isEmpty()) {
            events.publishEvent(new RoomChanged(code, false));
        } else {
            reveal(room);
        }
        return true;
    }

    /** Throws at random for those who have not, so that nobody can stall, or dodge being picked by leaving. */
    void revealNow(PlayerId host, RoomCode code, Room.Moment seen) {
        lock(code, Room.Stage.PLAYING, seen)
                .filter(room -> room.isHostedBy(host))
                .ifPresent(this::reveal);
    }

    void again(PlayerId host, RoomCode code, Room.Moment seen) {
        lock(code, Room.Stage.FINISHED, seen)
                .filter(room -> room.isHostedBy(host))
                .ifPresent(room -> {
                    members.reset(code);
                    table.beginNextGame(code);
                    table.recount(code);
                    events.publishEvent(new RoomChanged(code, true));
                });
    }

    private void reveal(Room room) {
        Variant variant = room.options().variant();
        Map<Integer, Weapon> drawn = members.awaited(room.code()).stream()
                .collect(Collectors.toMap(number -> number, number -> variant.at(random.nextInt(variant.size()))));
        members.drawThrows(room.code(), drawn);
        table.addRound(room.code(), members.reveal(room), drawn.size());
        if (table.recount(room.code()) == 1) {
            table.setStage(room.code(), Room.Stage.FINISHED);
        }
        events.publishEvent(new RoomChanged(room.code(), true));
    }

    private Optional<Room> lock(RoomCode code, Room.Stage stage, Room.Moment seen) {
        return table.lock(code)
                .filter(room -> room.stage() == stage && room.moment().equals(seen));
    }
}
