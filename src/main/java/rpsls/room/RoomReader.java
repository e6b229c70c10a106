package rpsls.room;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import rpsls.Settings;
import rpsls.player.PlayerId;
import rpsls.room.WrongCodes.Asker;

/** Reads rooms. In a game, a phone reads the room and its own row, however many play. */
@Component
class RoomReader {
    /** Up to so many names fit on a phone. */
    private static final int SMALL_GROUP = 12;

    private final RoomTable table;
    private final MemberTable members;
    private final Clock clock;
    private final WrongCodes wrongCodes;

    RoomReader(RoomTable table, MemberTable members, Clock clock, Settings settings) {
        this.table = table;
        this.members = members;
        this.clock = clock;
        wrongCodes = new WrongCodes(settings.limits().wrongCodesPerAddress(), clock);
    }

    /** Whether a code leads to a room. After too many wrong ones, someone is told only of rooms that they are in. */
    boolean exists(RoomCode code, Asker asker) {
        Optional<Room> room = table.find(code);
        if (room.isEmpty()) {
            wrongCodes.count(asker);
        } else if (!room.get().isHostedBy(asker.player())
                && members.of(code, asker.player()).isEmpty()) {
            wrongCodes.refuseIfTooMany(asker);
        }
        return room.isPresent();
    }

    /** A change that falls between its statements is announced, so the page reads again at once. */
    Optional<RoomSnapshot> read(RoomCode code, PlayerId viewer) {
        return table.find(code).map(room -> {
            boolean hosting = room.isHostedBy(viewer);
            Optional<Member> own = members.of(code, viewer);
            return new RoomSnapshot(
                    room,
                    hosting,
                    own,
                    hosting || room.players() <= SMALL_GROUP ? members.all(code) : List.of(),
                    room.stage() == Room.Stage.FINISHED ? members.firstStillIn(code) : Optional.empty(),
                    !hosting && own.isPresent() && !room.hostGoneAt().isAfter(clock.instant()));
        });
    }

    List<Room> roomsOf(PlayerId player) {
        return table.of(player);
    }
}
