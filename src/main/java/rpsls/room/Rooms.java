package rpsls.room;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import org.springframework.context.ApplicationEventPublisher;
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
    private final ApplicationEventPublisher events;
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
            ApplicationEventPublisher events,
            Clock clock,
            RandomGenerator random,
            Settings settings) {
        this.table = table;
        this.members = members;
        this.games = games;
        this.pastGames = pastGames;
        this.players = players;
        this.quota = quota;
        this.events = events;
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
        } while (!table.add(code, host));
        table.setOptions(code, options);
        if (hostPlays) {
            join(host, code);
        }
        return code;
    }

    /** Makes a player a member, under their name: in this game if it has not begun, and otherwise in the next. */
    void join(PlayerId player, RoomCode code) {
        players.enrol(player);
        change(
                code,
                room -> (!room.locked() || room.isHostedBy(player))
                        && members.of(code, player).isEmpty()
                        && !members.isBanned(code, player),
                room -> {
                    List<Member> others = members.all(code);
                    if (others.size() >= Room.MOST_PLAYERS) {
                        throw new LimitReached("room-players", Room.MOST_PLAYERS);
                    }
                    Looks looks = new Looks();
                    others.forEach(
                            other -> looks.label(other.number(), other.label().name()));
                    Label label = looks.label(table.nextMemberNumber(code), players.name(player));
                    members.add(
                            code, player, label, room.stage() == Room.Stage.LOBBY ? Member.Role.IN : Member.Role.NEXT);
                });
    }

    /** Not from a game that the player has a part in, which would let them dodge being picked. */
    void leave(PlayerId player, RoomCode code) {
        change(
                code,
                room -> true,
                room -> members.of(code, player)
                        .filter(own -> room.stage() == Room.Stage.LOBBY || !own.plays())
                        .ifPresent(own -> members.remove(code, own.number())));
    }

    /** The host can remove anyone else at any time, and they stay out. */
    void remove(PlayerId host, RoomCode code, int number) {
        change(
                code,
                room -> room.isHostedBy(host)
                        && members.of(code, host)
                                .filter(own -> own.number() == number)
                                .isEmpty(),
                room -> {
                    members.ban(code, number);
                    members.remove(code, number);
                    games.goOnWithout(code);
                });
    }

    void setOptions(PlayerId host, RoomCode code, RoomOptions options) {
        change(
                code,
                room -> room.isHostedBy(host) && room.stage() == Room.Stage.LOBBY,
                room -> table.setOptions(code, options));
    }

    /** A locked room takes no newcomers. */
    void setLocked(PlayerId host, RoomCode code, boolean locked) {
        change(code, room -> room.isHostedBy(host), room -> table.setLocked(code, locked));
    }

    void takeOver(PlayerId player, RoomCode code) {
        change(
                code,
                room -> !room.hostGoneAt().isAfter(clock.instant())
                        && members.of(code, player).isPresent(),
                room -> table.setHost(code, player));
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
            events.publishEvent(new RoomChanged(code, true));
        }
    }

    /** A game under way has to be cancelled first, which everyone is told of. */
    void close(PlayerId host, RoomCode code) {
        table.lock(code)
                .filter(room -> room.isHostedBy(host) && room.stage() != Room.Stage.PLAYING)
                .ifPresent(room -> {
                    table.delete(code);
                    events.publishEvent(new RoomChanged(code, true));
                });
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
        table.touchedBy(player)
                .forEach(code -> change(code, room -> true, room -> change.accept(room, members.of(code, player))));
    }

    /** Locks a room, changes it if that is allowed, and tells everyone. */
    private void change(RoomCode code, Predicate<Room> allowed, Consumer<Room> change) {
        table.lock(code).filter(allowed).ifPresent(room -> {
            change.accept(room);
            table.recount(code);
            events.publishEvent(new RoomChanged(code, true));
        });
    }
}
