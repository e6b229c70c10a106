package rpsls.room;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.random.RandomGenerator;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import rpsls.Settings;
import rpsls.limits.LimitReached;
import rpsls.match.MatchQuota;
import rpsls.player.Label;
import rpsls.player.Looks;
import rpsls.player.PlayerForgotten;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.player.PlayersMerged;

/** Who is in which room. Each change is one transaction, which locks players before rooms. */
@Service
@Transactional
class Rooms {
    private final RoomTable table;
    private final MemberTable members;
    private final RoomGames games;
    private final GameTable pastGames;
    private final Players players;
    private final MatchQuota quota;
    private final RoomChanges changes;
    private final Clock clock;
    private final RandomGenerator random;
    private final int mostHosted;

    Rooms(
            RoomTable table,
            MemberTable members,
            RoomGames games,
            GameTable pastGames,
            Players players,
            MatchQuota quota,
            RoomChanges changes,
            Clock clock,
            RandomGenerator random,
            Settings settings) {
        this.table = table;
        this.members = members;
        this.games = games;
        this.pastGames = pastGames;
        this.players = players;
        this.quota = quota;
        this.changes = changes;
        this.clock = clock;
        this.random = random;
        mostHosted = settings.limits().openRooms();
    }

    RoomCode create(PlayerId host, RoomOptions options, boolean hostPlays) {
        quota.countNewMatch(host);
        players.enrol(host);
        if (table.of(host).stream().filter(room -> room.isHostedBy(host)).count() >= mostHosted) {
            throw new LimitReached("open-rooms", mostHosted);
        }
        RoomCode code;
        do {
            code = RoomCode.draw(random);
        } while (!table.add(code, host, options));
        table.setOptions(code, options);
        if (hostPlays) {
            join(host, code);
        }
        return code;
    }

    /** Makes a player a member, under their name: in this game if it has not begun, and otherwise in the next. */
    void join(PlayerId player, RoomCode code) {
        players.enrol(player);
        changes.ifOffered(RoomAction.JOIN, player, code, room -> {
            List<Member> others = members.all(code);
            if (others.size() >= Room.MOST_PLAYERS) {
                throw new LimitReached("room-players", Room.MOST_PLAYERS);
            }
            Looks looks = new Looks();
            others.forEach(other -> looks.label(other.number(), other.label().name()));
            Label label = looks.label(table.nextMemberNumber(code), players.name(player));
            members.add(code, player, label, room.stage() == Room.Stage.LOBBY ? Member.Role.IN : Member.Role.NEXT);
        });
    }

    void leave(PlayerId player, RoomCode code) {
        changes.ifOffered(RoomAction.LEAVE, player, code, room -> members.remove(code, numberOf(player, code)));
    }

    /** The host can remove anyone else at any time, and they stay out. */
    void remove(PlayerId host, RoomCode code, int number) {
        changes.make(code, room -> room.isHostedBy(host) && numberOf(host, code) != number, room -> {
            members.ban(code, number);
            members.remove(code, number);
            games.goOnWithout(code);
        });
    }

    void setOptions(PlayerId host, RoomCode code, RoomOptions options) {
        changes.ifOffered(RoomAction.OPTIONS, host, code, room -> table.setOptions(code, options));
    }

    /** A locked room takes no newcomers. */
    void setLocked(PlayerId host, RoomCode code, boolean locked) {
        changes.ifOffered(
                locked ? RoomAction.LOCK : RoomAction.UNLOCK, host, code, room -> table.setLocked(code, locked));
    }

    void takeOver(PlayerId player, RoomCode code) {
        changes.ifOffered(RoomAction.TAKE_OVER, player, code, room -> table.setHost(code, player));
    }

    /** Notes that a player's page is open. The others hear of it only if they had been told that the player was gone. */
    void noteIsThere(PlayerId player, RoomCode code, boolean hosting) {
        Instant lately = clock.instant().minus(Room.GONE);
        boolean hostIsBack = hosting
                && !table.noteHostIsThere(code, player, lately)
                && table.noteHostIsThere(code, player, Instant.EPOCH);
        boolean memberIsBack =
                !members.noteIsThere(code, player, lately) && members.noteIsThere(code, player, Instant.EPOCH);
        if (hostIsBack || memberIsBack) {
            changes.announce(code, true);
        }
    }

    /** Only from the lobby, so a game under way has to be cancelled first, which everyone is told of. */
    void close(PlayerId host, RoomCode code) {
        changes.ifOffered(RoomAction.CLOSE_ROOM, host, code, room -> table.delete(code));
    }

    @EventListener
    void forget(PlayerForgotten forgotten) {
        forEachRoomOf(forgotten.player(), (room, own) -> own.ifPresent(member -> giveUp(room, member)));
        table.forgetQuestions(forgotten.player());
        pastGames.forget(forgotten.player());
    }

    /** If both are members of one room, the joining one goes, unless only they are still in the game. */
    @EventListener
    void handOver(PlayersMerged merged) {
        forEachRoomOf(merged.from(), (room, joining) -> {
            if (room.isHostedBy(merged.from())) {
                table.setHost(room.code(), merged.into());
            }
            Optional<Member> own = members.of(room.code(), merged.into());
            joining.ifPresent(member -> {
                if (own.filter(kept -> kept.isIn() || !member.isIn()).isPresent()) {
                    giveUp(room, member);
                } else {
                    own.ifPresent(spare -> giveUp(room, spare));
                    members.handOver(room.code(), member.number(), merged.into());
                }
            });
        });
        table.handOverQuestions(merged);
        members.handOverBans(merged);
        pastGames.handOver(merged);
    }

    /** In a game under way the member stays, with no player and no name, and the host's Reveal throws for them. */
    private void giveUp(Room room, Member member) {
        if (room.stage() == Room.Stage.LOBBY || !member.plays()) {
            members.remove(room.code(), member.number());
        } else {
            members.vacate(room.code(), member.number());
        }
    }

    private void forEachRoomOf(PlayerId player, BiConsumer<Room, Optional<Member>> change) {
        for (RoomCode code : table.touchedBy(player)) {
            changes.make(code, room -> true, room -> change.accept(room, members.of(code, player)));
        }
    }

    /** It is 0 for a host who does not play. */
    private int numberOf(PlayerId player, RoomCode code) {
        return members.of(code, player).map(Member::number).orElse(0);
    }
}
