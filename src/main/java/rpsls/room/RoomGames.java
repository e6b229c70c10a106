package rpsls.room;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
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
    private final ApplicationEventPublisher events;
    private final Clock clock;
    private final RandomGenerator random;

    RoomGames(
            RoomTable table,
            MemberTable members,
            GameTable games,
            ApplicationEventPublisher events,
            Clock clock,
            RandomGenerator random) {
        this.table = table;
        this.members = members;
        this.games = games;
        this.events = events;
        this.clock = clock;
        this.random = random;
    }

    /**
     * Once too few are left who have not been picked, everyone is in again.
     *
     * @param away the numbers of those whom the host leaves out
     */
    void start(PlayerId host, RoomCode code, Room.Moment seen, Set<Integer> away) {

        asHost(host, code, Room.Stage.LOBBY, seen, room -> {
            List<Member> all = members.all(code);
            List<Member> present = all.stream()
                    .filter(member -> !away.contains(member.number()))
                    .toList();
            List<Member> unpicked =
                    present.stream().filter(member -> !member.wasPicked()).toList();
            if (present.size() < Room.FEWEST_PLAYERS) {
                return;
            }
            if (unpicked.size() < Room.FEWEST_PLAYERS) {
                members.forgetWhoWasPicked(code);
            }
            List<Member> playing = room.options().leavesOutPicked()
                            && !room.options().isForPoints()
                            && unpicked.size() >= Room.FEWEST_PLAYERS
                    ? unpicked
                    : present;
            all.stream()
                    .filter(member -> !playing.contains(member))
                    .forEach(member -> members.leaveOut(code, member.number()));
            table.recount(code);
            table.setStage(code, Room.Stage.PLAYING);
            startTimer(room);
        });
    }

    /** Returns whether the throw was taken. The last one reveals the round, and any starts a timer that had stopped. */
    boolean play(PlayerId player, RoomCode code, Room.Moment seen, Weapon weapon) {
        Room room = lock(code, Room.Stage.PLAYING, seen).orElse(null);
        if (room == null || !room.options().variant().allows(weapon) || !members.lockThrow(code, player, weapon)) {
            return false;
        }
        boolean isLast = members.awaited(code).isEmpty();
        boolean startsTimer =
                room.deadline().isEmpty() && !room.options().timer().equals(RoomOptions.Timer.OFF);
        if (isLast) {
            reveal(room);
        } else if (startsTimer) {
            startTimer(room);
        }
        events.publishEvent(new RoomChanged(code, isLast || startsTimer));
        return true;
    }

    /** Throws at random for those who have not, so that nobody can stall, or dodge being picked by leaving. */
    void revealNow(PlayerId host, RoomCode code, Room.Moment seen) {
        asHost(host, code, Room.Stage.PLAYING, seen, this::reveal);
    }

    /** The same when the time is up. Of several nodes that try, the first moves the deadline on. */
    void revealIfDue(RoomCode code) {
        table.lock(code)
                .filter(room -> room.deadline()
                        .filter(time -> !time.isAfter(clock.instant()))
                        .isPresent())
                .ifPresent(room -> {
                    reveal(room);
                    events.publishEvent(new RoomChanged(code, true));
                });
    }

    void cancel(PlayerId host, RoomCode code, int game) {
        table.lock(code)
                .filter(room -> room.game() == game)
                .ifPresent(room ->
                        asHost(host, code, Room.Stage.PLAYING, room.moment(), playing -> backToLobby(playing, true)));
    }

    void again(PlayerId host, RoomCode code, Room.Moment seen) {
        asHost(host, code, Room.Stage.FINISHED, seen, room -> backToLobby(room, false));
    }

    /** No teams puts the standings back as they were. */
    void dealTeams(PlayerId host, RoomCode code, Room.Moment seen, int teams) {
        asHost(host, code, Room.Stage.FINISHED, seen, room -> table.setTeams(code, Math.min(teams, room.players())));
    }

    /** For a locked room from which someone has gone, who may have been the last to be waited for or the last rival. */
    void goOnWithout(RoomCode code) {
        Room room = table.recount(code);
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
        Room room = table.recount(code);
        games.addThrows(room);
        if (room.isDecided()) {
            finish(room);
            return;
        }
        if (room.options().isForPoints()) {
            Standing.soFar(playersIn(room)).forEach(standing -> members.setStanding(code, standing));
        }
        // A group that has walked away is not played to the end.
        table.setDeadline(
                code,
                room.options().timer().deadlineFrom(clock.instant()).filter(time -> drawn.size() < open.stillIn()));
    }

    private void finish(Room room) {
        List<Standing> standings =
                Standing.atTheEnd(playersIn(room), room.options().goal(), random);
        standings.forEach(standing -> members.setStanding(room.code(), standing));
        int picked = standings
                .get(room.options().goal() == Melee.Goal.LOSER ? standings.size() - 1 : 0)
                .label()
                .number();
        if (!room.options().isForPoints()) {
            members.markPicked(room.code(), picked);
        }
        games.addResult(room, picked);
        table.setStage(room.code(), Room.Stage.FINISHED);
    }

    private void backToLobby(Room room, boolean cancelled) {
        if (cancelled) {
            games.dropThrows(room);
        }
        members.reset(room.code());
        table.beginNextGame(room.code(), cancelled);
        table.recount(room.code());
    }

    private void startTimer(Room room) {
        table.setDeadline(room.code(), room.options().timer().deadlineFrom(clock.instant()));
    }

    private List<Member> playersIn(Room room) {
        return members.all(room.code()).stream().filter(Member::plays).toList();
    }

    private void asHost(PlayerId host, RoomCode code, Room.Stage stage, Room.Moment seen, Consumer<Room> change) {
        lock(code, stage, seen).filter(room -> room.isHostedBy(host)).ifPresent(room -> {
            change.accept(room);
            events.publishEvent(new RoomChanged(code, true));
        });
    }

    private Optional<Room> lock(RoomCode code, Room.Stage stage, Room.Moment seen) {
        return table.lock(code)
                .filter(room -> room.stage() == stage && room.moment().equals(seen));
    }
}
