package rpsls.room;

import java.time.Clock;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import rpsls.Settings;
import rpsls.limits.LimitReached;
import rpsls.match.MatchQuota;
import rpsls.player.Name;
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
    private final Players players;
    private final MatchQuota quota;
    private final ApplicationEventPublisher events;
    private final Clock clock;
    private final RandomGenerator random;
    private final int mostHosted;

    Rooms(
            RoomTable table,
            MemberTable members,
            Players players,
            MatchQuota quota,
            ApplicationEventPublisher events,
            Clock clock,
            RandomGenerator random,
            Settings settings) {
        this.table = table;
        this.members = members;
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
        } while (!table.add(code, host, options));
        if (hostPlays) {
            join(host, code);
        }
        return code;
    }

    /** Makes a player a member, under their name: in this game if it has not begun, and otherwise in the next. */
    void join(PlayerId player, RoomCode code) {
        players.enrol(player);
        table.lock(code).filter(room -> members.of(code, player).isEmpty()).ifPresent(room -> {
            List<Member> others = members.all(code);
            if (others.size() >= Room.MOST_PLAYERS) {
                throw new LimitReached("room-players", Room.MOST_PLAYERS);
            }
            Optional<Name> name = players.name(player);
            members.add(
                    code,
                    player,
                    new Member(
                            table.nextMemberNumber(code),
                            name,
                            name.filter(own -> own.needsNumber(others.stream()
                                            .flatMap(other -> other.name().stream())
                                            .map(other -> Name.lookOf(other.text()))
                                            .collect(Collectors.toCollection(HashSet::new))))
                                    .isPresent(),
                            room.stage() == Room.Stage.LOBBY ? Member.Role.IN : Member.Role.NEXT,
                            false,
                            Optional.empty()));
            announce(code);
        });
    }

    /** Before the start, a player can leave, and the host can remove anyone. */
    void remove(PlayerId by, RoomCode code, int number) {
        table.lock(code)
                .filter(room -> room.stage() == Room.Stage.LOBBY)
                .filter(room -> room.isHostedBy(by)
                        || members.of(code, by)
                                .filter(own -> own.number() == number)
                                .isPresent())
                .ifPresent(room -> {
                    members.remove(code, number);
                    announce(code);
                });
    }

    void takeOver(PlayerId player, RoomCode code) {
        table.lock(code)
                .filter(room -> !room.hostGoneAt().isAfter(clock.instant())
                        && members.of(code, player).isPresent())
                .ifPresent(room -> {
                    table.setHost(code, player);
                    announce(code);
                });
    }

    /** The others hear of it only if they had been told that the host was gone. */
    void noteHostIsThere(PlayerId host, RoomCode code) {
        if (table.noteHostIsThere(code, host, clock.instant().minus(Room.HOST_GONE)) == 0
                && table.noteHostIsThere(code, host, Instant.EPOCH) > 0) {
            events.publishEvent(new RoomChanged(code, true));
        }
    }

    /** Not during a game, which would let a host dodge being picked. */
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
    }

    /** In a game under way the member stays, with no player and no name, and the host's Reveal throws for them. */
    private void giveUp(Room room, Member member) {
        if (room.stage() == Room.Stage.LOBBY || member.role() == Member.Role.NEXT) {
            members.remove(room.code(), member.number());
        } else {
            members.vacate(room.code(), member.number());
        }
    }

    private void forEachRoomOf(PlayerId player, BiConsumer<Room, Optional<Member>> change) {
        table.touchedBy(player)
                .forEach(code -> table.lock(code).ifPresent(room -> {
                    change.accept(room, members.of(code, player));
                    announce(code);
                }));
    }

    private void announce(RoomCode code) {
        table.recount(code);
        events.publishEvent(new RoomChanged(code, true));
    }
}
