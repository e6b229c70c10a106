package rpsls.room;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import rpsls.Settings;
import rpsls.player.Label;
import rpsls.player.PlayerId;
import rpsls.room.WrongCodes.Asker;
import rpsls.storage.Outages;

/** Reads rooms. In a game, a phone reads the room and a few rows, however many play. */
@Component
class RoomReader {
    /** Up to so many names fit on a phone. */
    private static final int SMALL_GROUP = 12;

    private static final int TOP_FEW = 5;

    private record Game(RoomCode code, PastGame result) {}

    /** Every page in a room asks for the same pool at the same moment, and it never changes. */
    private final Cache<Game, Pool> pools =
            Caffeine.newBuilder().maximumSize(100).build();

    private final RoomTable table;
    private final MemberTable members;
    private final GameTable games;
    private final Outages outages;
    private final Clock clock;
    private final WrongCodes wrongCodes;

    RoomReader(RoomTable table, MemberTable members, GameTable games, Outages outages, Clock clock, Settings settings) {
        this.table = table;
        this.members = members;
        this.games = games;
        this.outages = outages;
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

    /** Empty for someone who was removed. A change that falls between its statements is announced, so the page reads again. */
    Optional<RoomSnapshot> read(RoomCode code, PlayerId viewer) {
        outages.record();
        return table.find(code).flatMap(room -> snapshot(room, viewer));
    }

    Optional<RoomSnapshot> snapshot(Room room, PlayerId viewer) {
        RoomCode code = room.code();
        Optional<Member> own = members.of(code, viewer);
        if (own.isEmpty() && wasRemoved(code, viewer)) {
            return Optional.empty();
        }
        boolean hosting = room.isHostedBy(viewer);
        List<Member> named = hosting || room.players() <= SMALL_GROUP ? members.all(code) : List.of();
        List<PastGame> past = switch (room.stage()) {
            case LOBBY -> games.latest(code, GameTable.GAMES_KEPT);
            case PLAYING -> List.of();
            case FINISHED -> games.latest(code, 1);
        };
        Optional<Pool> pool = past.stream()
                .findFirst()
                .filter(game ->
                        room.stage() == Room.Stage.FINISHED && room.options().isForPoints())
                .map(game -> pools.get(new Game(code, game), same -> Pool.of(games.lastThrows(code))));
        List<Standing> standings = standings(room, named, own);
        return Optional.of(new RoomSnapshot(room, hosting, own, named, standings, past, pool, clock.instant()));
    }

    boolean wasRemoved(RoomCode code, PlayerId player) {
        return members.isBanned(code, player);
    }

    Optional<Label> labelOf(RoomCode code, PlayerId player) {
        return members.of(code, player).map(Member::label);
    }

    private List<Standing> standings(Room room, List<Member> named, Optional<Member> own) {
        if (room.rounds() == 0
                || (room.stage() == Room.Stage.PLAYING && !room.options().isForPoints())) {
            return List.of();
        }
        return Stream.concat((named.isEmpty() ? members.best(room.code(), TOP_FEW) : named).stream(), own.stream())
                .flatMap(member -> member.standing().stream())
                .distinct()
                .sorted(Comparator.comparing(Standing::place))
                .toList();
    }

    List<Room> roomsOf(PlayerId player) {
        return table.of(player);
    }
}
