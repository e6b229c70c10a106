package rpsls.room;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import rpsls.player.Looks;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.room.game.Scoreboard;
import rpsls.rules.Refusal;
import rpsls.rules.Result;

/** Who is in which room. Each change is one transaction, which locks players before rooms. */
@Service
@Transactional
public class RoomMembers {

    /** How old the time of a member's last sighting may get, which spares most polls and throws a write. */
    private static final Duration SEEN_LATELY = Duration.ofSeconds(15);

    private final RoomWriter writer;
    private final RoomTable rooms;
    private final MemberTable members;
    private final GameTable games;
    private final Players players;
    private final Clock clock;

    RoomMembers(
            RoomWriter writer, RoomTable rooms, MemberTable members, GameTable games, Players players, Clock clock) {
        this.writer = writer;
        this.rooms = rooms;
        this.members = members;
        this.games = games;
        this.players = players;
        this.clock = clock;
    }

    /** Takes a player in under their name. Someone who has been here before gets their number back. */
    public Optional<Refusal> join(PlayerId player, RoomCode code) {
        players.enrol(player);
        return writer.lockFor(RoomAction.JOIN, player, code)
                .filter(room -> !members.isBanned(code, player), Refusal.REMOVED)
                .flatMap(room -> {
                    int number =
                            members.of(code, player).map(Member::number).orElseGet(() -> rooms.nextMemberNumber(code));
                    Result<Scoreboard> joined = writer.apply(room, game -> game.join(number));
                    joined.accepted().ifPresent(all -> storeName(player, room, number));
                    return joined;
                })
                .refusal();
    }

    /** Gives a member the name that their player has now. */
    public Optional<Refusal> rename(PlayerId player, RoomCode code) {
        return writer.edit(
                writer.lockFor(RoomAction.RENAME, player, code),
                room -> storeName(player, room, numberOf(player, code)));
    }

    public Optional<Refusal> leave(PlayerId player, RoomCode code) {
        return writer.lockFor(RoomAction.LEAVE, player, code)
                .flatMap(room -> writer.apply(room, game -> game.leave(numberOf(player, code))))
                .refusal();
    }

    /** Takes someone out for good, even if they have just left, and takes their name off everything. */
    public Optional<Refusal> remove(PlayerId host, RoomCode code, int number) {
        Result<Room> locked = writer.lock(code);
        Optional<PlayerId> player = members.numbered(code, number).map(Member::player);
        return locked.filter(room -> room.isHostedBy(host), Refusal.NOT_HOST)
                .filter(room -> player.filter(room::isRunBy).isEmpty(), Refusal.MAKER_STAYS)
                .flatMap(room -> {
                    player.ifPresent(removed -> {
                        members.ban(code, removed);
                        games.eraseName(code, number, removed);
                        members.delete(code, number);
                        writer.announce(code, true);
                    });
                    return writer.apply(room, game -> game.remove(number));
                })
                .refusal();
    }

    /** Notes that a player's page is open. The others hear of it only if they had been told that the player was gone. */
    public void noteSeen(PlayerId player, RoomCode code, boolean hosting) {
        Instant now = clock.instant();
        boolean hostIsBack = hosting
                && !rooms.noteHostSeen(code, player, now.minus(Room.HOST_GONE))
                && rooms.noteHostSeen(code, player, Instant.EPOCH);
        Optional<Member> overdue = members.of(code, player)
                .filter(member -> member.isAway(now.plus(Member.AWAY).minus(SEEN_LATELY)));
        overdue.ifPresent(member -> members.noteSeen(code, member.number()));
        if (hostIsBack || overdue.filter(member -> member.isAway(now)).isPresent()) {
            writer.announce(code, true);
        }
    }

    private void storeName(PlayerId player, Room room, int number) {
        Looks looks = new Looks();
        members.all(room.code()).stream()
                .filter(other -> other.number() != number
                        && room.scoreboard().entrant(other.number()).isPresent())
                .forEach(other -> looks.label(other.number(), other.label().name()));
        members.put(room.code(), player, looks.label(number, players.name(player)));
    }

    private int numberOf(PlayerId player, RoomCode code) {
        return members.of(code, player).orElseThrow().number();
    }
}
