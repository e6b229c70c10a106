package rpsls.room;

import java.time.Clock;
import java.time.Instant;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import rpsls.player.PlayerId;
import rpsls.room.game.Moment;
import rpsls.room.game.RoomGame;
import rpsls.room.game.Scoreboard;
import rpsls.rules.Refusal;
import rpsls.rules.Result;
import rpsls.rules.Weapon;

/** The acts of a room's game. Each is one transaction, and is refused unless the room is still where the click saw it. */
@Service
@Transactional
public class RoomGames {
    private final RoomWriter writer;
    private final RoomTable rooms;
    private final MemberTable members;
    private final Clock clock;
    private final RandomGenerator random;

    RoomGames(RoomWriter writer, RoomTable rooms, MemberTable members, Clock clock, RandomGenerator random) {
        this.writer = writer;
        this.rooms = rooms;
        this.members = members;
        this.clock = clock;
        this.random = random;
    }

    /** Starts a game. Of those whom the host would leave out for being away, any who have come back meanwhile play. */
    public Optional<Refusal> start(PlayerId host, RoomCode code, Moment seen, Set<Integer> leftOut) {
        return press(RoomAction.START, host, code, seen, game -> {
            Set<Integer> stillAway = new HashSet<>(leftOut);
            stillAway.retainAll(away(code));
            return game.start(stillAway, random);
        });
    }

    public Optional<Refusal> play(PlayerId player, RoomCode code, Moment seen, Weapon weapon) {
        return applyAt(
                seen,
                writer.lock(code),
                game -> members.of(code, player)
                        .map(member -> game.play(member.number(), weapon))
                        .orElse(Result.refused(Refusal.NOT_SEATED)));
    }

    /** Takes a fan's one cheer of a round. Nothing waits for it, and it takes no lock that a throw needs. */
    public Optional<Refusal> cheer(PlayerId player, RoomCode code, Moment seen) {
        Optional<Scoreboard> board = rooms.find(code)
                .map(Room::scoreboard)
                .filter(now -> now.moment().equals(seen));
        Member fan = members.of(code, player)
                .filter(member ->
                        board.filter(now -> now.isFan(member.number())).isPresent())
                .orElse(null);
        if (fan == null) {
            return Optional.of(Refusal.STALE);
        }
        if (!fan.cheeredAt().equals(Optional.of(seen))) {
            members.noteCheer(code, fan.number(), seen);
            writer.announce(code, false);
        }
        return Optional.empty();
    }

    public Optional<Refusal> reveal(PlayerId host, RoomCode code, Moment seen) {
        return press(RoomAction.REVEAL, host, code, seen, game -> game.reveal(random));
    }

    /** Cancels a game, in whichever of its rounds it is by now. */
    public Optional<Refusal> cancel(PlayerId host, RoomCode code, Moment seen) {
        return writer.lockFor(RoomAction.CANCEL_GAME, host, code)
                .filter(room -> room.scoreboard().game() == seen.game(), Refusal.STALE)
                .flatMap(room -> writer.apply(room, RoomGame::cancel))
                .refusal();
    }

    public Optional<Refusal> again(PlayerId host, RoomCode code, Moment seen) {
        return press(RoomAction.AGAIN, host, code, seen, RoomGame::again);
    }

    public Optional<Refusal> dealTeams(PlayerId host, RoomCode code, Moment seen, int teams) {
        return press(RoomAction.TEAMS, host, code, seen, game -> game.deal(teams, away(code)));
    }

    /**
     * Reveals the open round if its deadline has passed; of several nodes that try, the first moves the deadline on. A
     * deadline that an outage has put off is stored and announced instead.
     */
    void revealIfDue(RoomCode code) {
        Result<Room> timed = writer.lock(code).filter(room -> room.deadline().isPresent(), Refusal.STALE);
        timed.accepted().ifPresent(room -> {
            if (room.deadline().orElseThrow().isAfter(clock.instant())) {
                writer.edit(timed, same -> rooms.setScoreboard(code, room.scoreboard(), room.deadline()));
            } else {
                writer.apply(room, game -> game.reveal(random));
            }
        });
    }

    private Set<Integer> away(RoomCode code) {
        Instant now = clock.instant();
        return members.all(code).stream()
                .filter(member -> member.isAway(now))
                .map(Member::number)
                .collect(Collectors.toSet());
    }

    private Optional<Refusal> press(
            RoomAction action, PlayerId host, RoomCode code, Moment seen, Function<RoomGame, Result<RoomGame>> act) {
        return applyAt(seen, writer.lockFor(action, host, code), act);
    }

    private Optional<Refusal> applyAt(Moment seen, Result<Room> locked, Function<RoomGame, Result<RoomGame>> act) {
        return locked.filter(room -> room.scoreboard().moment().equals(seen), Refusal.STALE)
                .flatMap(room -> writer.apply(room, act))
                .refusal();
    }
}
