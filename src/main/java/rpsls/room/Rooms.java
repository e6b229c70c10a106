package rpsls.room;

import java.util.Optional;
import java.util.random.RandomGenerator;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import rpsls.Settings;
import rpsls.limits.LimitReached;
import rpsls.match.MatchQuota;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.rules.Refusal;
import rpsls.rules.Result;

/** Making, running and closing a room. Each change is one transaction, which locks players before rooms. */
@Service
@Transactional
public class Rooms {
    private final RoomWriter writer;
    private final RoomTable table;
    private final MemberTable members;
    private final Players players;
    private final MatchQuota quota;
    private final RandomGenerator random;
    private final int mostMade;

    Rooms(
            RoomWriter writer,
            RoomTable table,
            MemberTable members,
            Players players,
            MatchQuota quota,
            RandomGenerator random,
            Settings settings) {
        this.writer = writer;
        this.table = table;
        this.members = members;
        this.players = players;
        this.quota = quota;
        this.random = random;
        mostMade = settings.limits().openRooms();
    }

    /** Makes a room with nobody in it yet, and with its maker as the host. */
    public RoomCode create(PlayerId maker, RoomOptions options) {
        quota.countNewMatch(maker);
        players.enrol(maker);
        if (table.countMadeBy(maker) >= mostMade) {
            throw new LimitReached("open-rooms", mostMade);
        }
        RoomCode code;
        do {
            code = RoomCode.random(random);
        } while (!table.add(code, maker, options));
        return code;
    }

    public Optional<Refusal> setOptions(PlayerId host, RoomCode code, RoomOptions options) {
        return writer.edit(writer.lockFor(RoomAction.OPTIONS, host, code), room -> table.setOptions(code, options));
    }

    /** Keeps newcomers out, or lets them in again. */
    public Optional<Refusal> setLocked(PlayerId host, RoomCode code, boolean locked) {
        RoomAction action = locked ? RoomAction.LOCK : RoomAction.UNLOCK;
        return writer.edit(writer.lockFor(action, host, code), room -> table.setLocked(code, locked));
    }

    /** Gives the host's role to the player with a number. */
    public Optional<Refusal> handOver(PlayerId host, RoomCode code, int number) {
        Result<Room> locked = writer.lockFor(RoomAction.HAND_OVER, host, code);
        Optional<Member> next = members.numbered(code, number);
        return writer.edit(
                locked.filter(
                        room -> next.isPresent()
                                && room.scoreboard().entrant(number).isPresent(),
                        Refusal.PLAYER_HAS_LEFT),
                room -> table.setHost(code, next.orElseThrow().player()));
    }

    public Optional<Refusal> takeOver(PlayerId player, RoomCode code) {
        return writer.edit(writer.lockFor(RoomAction.TAKE_OVER, player, code), room -> table.setHost(code, player));
    }

    public Optional<Refusal> close(PlayerId maker, RoomCode code) {
        return writer.edit(writer.lockFor(RoomAction.CLOSE_ROOM, maker, code), room -> table.delete(code));
    }
}
