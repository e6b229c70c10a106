package rpsls.room;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import rpsls.Settings;
import rpsls.player.Label;
import rpsls.player.PlayerId;
import rpsls.room.game.Entrant;
import rpsls.room.game.Phase;

/** Reads rooms, and changes nothing. In a game, a phone reads the room and a few rows, however many play. */
@Component
public class RoomReader {

    /** A room that nobody has used for so long is not about to start, and its open round is no longer anyone's move. */
    private static final Duration LIVELY = Duration.ofHours(1);

    private record Game(RoomCode code, Instant endedAt) {}

    /** Every page in a room asks for the same pool at the same moment, and it never changes. */
    private final Cache<Game, Pool> pools =
            Caffeine.newBuilder().maximumSize(100).build();

    private final RoomTable rooms;
    private final MemberTable members;
    private final GameTable games;
    private final Clock clock;
    private final WrongCodes wrongCodes;

    RoomReader(RoomTable rooms, MemberTable members, GameTable games, Clock clock, Settings settings) {
        this.rooms = rooms;
        this.members = members;
        this.games = games;
        this.clock = clock;
        wrongCodes = new WrongCodes(settings.limits().wrongCodesPerAddress(), clock);
    }

    /** Whether a code leads to a room. After too many wrong ones, someone is told only of rooms that they have been in. */
    public boolean exists(RoomCode code, WrongCodes.Asker asker) {
        Optional<Room> room = rooms.find(code);
        if (room.isEmpty()) {
            wrongCodes.count(asker);
        } else if (!room.get().isRunBy(asker.player())
                && members.of(code, asker.player()).isEmpty()) {
            wrongCodes.refuseIfTooMany(asker);
        }
        return room.isPresent();
    }

    /** Empty for someone who was removed. A change that falls between its statements is announced, so the page reads again. */
    public Optional<RoomSnapshot> read(RoomCode code, PlayerId viewer) {
        return rooms.find(code).flatMap(room -> {
            Optional<Member> own = members.of(code, viewer);
            return own.isEmpty() && wasRemoved(code, viewer)
                    ? Optional.empty()
                    : Optional.of(snapshot(room, viewer, own));
        });
    }

    public boolean wasRemoved(RoomCode code, PlayerId player) {
        return members.isBanned(code, player);
    }

    /** What the host is called in their room, if they are in it. */
    public Optional<Label> labelOfHost(Room room) {
        return room.host()
                .flatMap(host -> members.of(room.code(), host))
                .filter(member -> room.scoreboard().entrant(member.number()).isPresent())
                .map(Member::label);
    }

    /** The rooms that a player made, hosts or is in, with the last used first. */
    public List<ListedRoom> roomsOf(PlayerId player) {
        return rooms.of(player, Instant.EPOCH);
    }

    /** The rooms that a player is in and where something may happen at any time. */
    public List<ListedRoom> livelyRoomsOf(PlayerId player) {
        return rooms.of(player, clock.instant().minus(LIVELY)).stream()
                .filter(ListedRoom::isMember)
                .toList();
    }

    private RoomSnapshot snapshot(Room room, PlayerId viewer, Optional<Member> own) {
        RoomCode code = room.code();
        List<PastGame> past = switch (room.phase()) {
            case LOBBY -> games.latest(code, GameTable.GAMES_KEPT);
            case PLAYING -> List.of();
            case FINISHED -> games.latest(code, 1);
        };
        Optional<Pool> pool = past.stream()
                .findFirst()
                .filter(game -> room.phase() == Phase.FINISHED && game.goal().keepsScore())
                .map(game -> pool(new Game(code, game.endedAt())));
        Optional<Entrant> entrant = own.flatMap(member -> room.scoreboard().entrant(member.number()));
        RoomSnapshot view = new RoomSnapshot(room, viewer, entrant, Map.of(), past, pool, clock.instant());
        List<Member> others = view.listsAll() ? members.all(code) : members.numbered(code, view.fewNamed());
        return view.naming(Stream.concat(own.stream(), others.stream()));
    }

    /** Reads outside the cache, whose loader would hold a lock while it waited for the database. */
    private Pool pool(Game game) {
        Pool pool = pools.getIfPresent(game);
        if (pool == null) {
            pool = Pool.of(games.lastThrows(game.code()));
            pools.put(game, pool);
        }
        return pool;
    }
}
