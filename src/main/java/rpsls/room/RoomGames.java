package rpsls.room;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import rpsls.player.Label;
import rpsls.player.PlayerId;
import rpsls.rules.Melee;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/** The game in a room. Each change is one transaction, and does nothing unless the room is still where the click saw it. */
@Service
@Transactional
class RoomGames {
    private final RoomTable table;
    private final MemberTable members;
    private final GameTable games;
    private final RoomChanges changes;
    private final Clock clock;
    private final RandomGenerator random;

    RoomGames(
            RoomTable table,
            MemberTable members,
            GameTable games,
            RoomChanges changes,
            Clock clock,
            RandomGenerator random) {
        this.table = table;
        this.members = members;
        this.games = games;
        this.changes = changes;
        this.clock = clock;
        this.random = random;
    }

    /**
     * Once too few are left who have not been picked, everyone is in again.
     *
     * @param away the numbers of those whom the host leaves out
     */
    void start(PlayerId host, RoomCode code, Room.Moment seen, Set<Integer> away) {
        ifStillOffered(RoomAction.START, host, code, seen, room -> {
            List<Member> all = members.all(code);
            List<Member> present = all.stream()
                    .filter(member -> !away.contains(member.number()))
                    .toList();
            if (present.size() < Room.FEWEST_PLAYERS) {
                return;
            }
            boolean afresh =
                    present.stream().filter(member -> !member.wasPicked()).count() < Room.FEWEST_PLAYERS;
            if (afresh) {
                members.forgetWhoWasPicked(code);
            }
            boolean pickedSitOut = room.options().sitsPickedOut() && !afresh;
            all.stream()
                    .filter(member -> away.contains(member.number()) || (pickedSitOut && member.wasPicked()))
                    .forEach(member -> members.leaveOut(code, member.number()));
            table.setStage(code, Room.Stage.PLAYING);
            startTimer(room);
        });
    }

    /** Returns whether the throw was taken. The last one reveals the round, and any starts a timer that had stopped. */
    boolean play(PlayerId player, RoomCode code, Room.Moment seen, Weapon weapon) {
        Room room = table.lock(code)
                .filter(now -> now.stage() == Room.Stage.PLAYING && now.moment().equals(seen))
                .orElse(null);
        if (room == null || !room.options().variant().allows(weapon) || !members.lockThrow(code, player, weapon)) {
            return false;
        }
        boolean isLast = members.awaited(code).isEmpty();
        boolean startsTimer = room.hasStoppedTimer();
        if (isLast) {
            reveal(room);
        } else if (startsTimer) {
            startTimer(room);
        }
        changes.announce(code, isLast || startsTimer);
        return true;
    }

    /** Throws at random for those who have not, so that nobody can stall, or dodge being picked by leaving. */
    void revealNow(PlayerId host, RoomCode code, Room.Moment seen) {
        ifStillOffered(RoomAction.REVEAL, host, code, seen, this::reveal);
    }

    /** The same when the time is up. Of several nodes that try, the first moves the deadline on. */
    void revealIfDue(RoomCode code) {
        changes.make(code, room -> !room.deadline().orElse(Instant.MAX).isAfter(clock.instant()), this::reveal);
    }

    void cancel(PlayerId host, RoomCode code, int game) {
        Predicate<Room> allowed = changes.offers(RoomAction.CANCEL_GAME, host).and(room -> room.game() == game);
        changes.make(code, allowed, room -> backToLobby(room, true));
    }

    void again(PlayerId host, RoomCode code, Room.Moment seen) {
        ifStillOffered(RoomAction.AGAIN, host, code, seen, room -> backToLobby(room, false));
    }

    /** No teams puts the standings back as they were. */
    void dealTeams(PlayerId host, RoomCode code, Room.Moment seen, int teams) {
        ifStillOffered(
                RoomAction.TEAMS, host, code, seen, room -> table.setTeams(code, Math.min(teams, room.players())));
    }

    /** For a locked room from which someone has gone, who may have been the last to be waited for or the last rival. */
    void goOnWithout(RoomCode code) {
        Room room = table.recount(code).orElseThrow();
        if (room.stage() != Room.Stage.PLAYING) {
            return;
        }
        if (room.isDecided() && room.rounds() == 0) {
            backToLobby(room, true);
        } else if (room.isDecided()) {
            finish(room);
        } else if (members.awaited(code).isEmpty()) {
            reveal(room);
        }
    }

    private void reveal(Room open) {
        RoomCode code = open.code();
        Variant variant = open.options().variant();
        Map<Integer, Weapon> drawn = members.awaited(code).stream()
                .collect(Collectors.toMap(number -> number, number -> variant.at(random.nextInt(variant.size()))));
        members.drawThrows(code, drawn);
        table.addRound(code, members.reveal(open), drawn.size());
        Room room = table.recount(code).orElseThrow();
        games.addThrows(room);
        if (room.isDecided()) {
            finish(room);
            return;
        }
        if (room.options().isForPoints()) {
            Standing.soFar(playersIn(room)).forEach(standing -> members.setStanding(code, standing));
        }
        // A group that has walked away is not played to the end.
        Optional<Instant> deadline = room.options().timer().deadlineFrom(clock.instant());
        table.setDeadline(code, deadline.filter(time -> drawn.size() < open.stillIn()));
    }

    private void finish(Room room) {
        Melee.Goal goal = room.options().goal();
        List<Standing> standings = Standing.atTheEnd(playersIn(room), goal, random);
        standings.forEach(standing -> members.setStanding(room.code(), standing));
        Label picked = standings
                .get(goal == Melee.Goal.LOSER ? standings.size() - 1 : 0)
                .label();
        if (goal != Melee.Goal.POINTS) {
            members.markPicked(room.code(), picked.number());
        }
        games.addResult(room, picked.number());
        table.setStage(room.code(), Room.Stage.FINISHED);
    }

    private void backToLobby(Room room, boolean cancelled) {
        if (cancelled) {
            games.dropThrows(room);
        }
        members.reset(room.code());
        table.beginNextGame(room.code(), cancelled);
    }

    private void startTimer(Room room) {
        table.setDeadline(room.code(), room.options().timer().deadlineFrom(clock.instant()));
    }

    private List<Member> playersIn(Room room) {
        return members.all(room.code()).stream().filter(Member::plays).toList();
    }

    private void ifStillOffered(
            RoomAction action, PlayerId host, RoomCode code, Room.Moment seen, Consumer<Room> change) {
        changes.make(
                code, changes.offers(action, host).and(room -> room.moment().equals(seen)), change);
    }
}
