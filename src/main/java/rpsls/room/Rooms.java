package rpsls.room;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.random.RandomGenerator;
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
    private final PlaceTable places;
    private final Players players;
    private final MatchQuota quota;
    private final ApplicationEventPublisher events;
    private final Clock clock;
    private final RandomGenerator random;
    private final int mostHosted;

    Rooms(
            RoomTable table,
            PlaceTable places,
            Players players,
            MatchQuota quota,
            ApplicationEventPublisher events,
            Clock clock,
            RandomGenerator random,
            Settings settings) {
        this.table = table;
        this.places = places;
        this.players = players;
        this.quota = quota;
        this.events = events;
        this.clock = clock;
        this.random = random;
        mostHosted = settings.limits().openRooms();
    }

    RoomCode create(PlayerId host, RoomOptions options, boolean hostPlays) {
        quota.countNewMatch(host);
        keep(host);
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

    /** Gives a player a place under their name: in this game if it has not begun, and otherwise in the next. */
    void join(PlayerId player, RoomCode code) {
        keep(player);
        table.lock(code).filter(room -> places.of(code, player).isEmpty()).ifPresent(room -> {
            List<Place> others = places.all(code);
            if (others.size() >= Room.MOST_PLAYERS) {
                throw new LimitReached("room-players", Room.MOST_PLAYERS);
            }
            Optional<Name> name = players.name(player);
            places.add(
                    code,
                    player,
                    new Place(
                            table.nextPlaceNumber(code),
                            name,
                            name.filter(own -> Place.needsNumber(own, others)).isPresent(),
                            room.stage() == Room.Stage.LOBBY ? Place.Standing.IN : Place.Standing.NEXT,
                            false,
                            Optional.empty()));
            announce(code);
        });
    }

    /** Before the start, a player can give their own place up, and the host anyone's. */
    void remove(PlayerId by, RoomCode code, int number) {
        table.lock(code)
                .filter(room -> room.stage() == Room.Stage.LOBBY)
                .filter(room -> room.isHostedBy(by)
                        || places.of(code, by)
                                .filter(own -> own.number() == number)
                                .isPresent())
                .ifPresent(room -> {
                    places.remove(code, number);
                    announce(code);
                });
    }

    void takeOver(PlayerId player, RoomCode code) {
        table.lock(code)
                .filter(room -> !room.hostGoneAt().isAfter(clock.instant())
                        && places.of(code, player).isPresent())
                .ifPresent(room -> {
                    table.setHost(code, player);
                    announce(code);
                });
    }

    void noteHostIsThere(PlayerId host, RoomCode code) {
        table.noteHostIsThere(code, host);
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
        forEachRoomOf(forgotten.player(), (room, own) -> own.ifPresent(place -> giveUp(room, place)));
        table.forgetQuestions(forgotten.player());
    }

    /** Of two places in one room, the player keeps their own, unless only the other is still in the game. */
    @EventListener
    void handOver(PlayersMerged merged) {
        forEachRoomOf(merged.from(), (room, joining) -> {
            if (room.isHostedBy(merged.from())) {
                table.setHost(room.code(), merged.into());
            }
            Optional<Place> own = places.of(room.code(), merged.into());
            joining.ifPresent(place -> {
                if (own.filter(kept -> kept.isIn() || !place.isIn()).isPresent()) {
                    giveUp(room, place);
                } else {
                    own.ifPresent(spare -> giveUp(room, spare));
                    places.handOver(room.code(), place.number(), merged.into());
                }
            });
        });
        table.handOverQuestions(merged);
    }

    /** A place in a game under way stays, with nobody in it, and the host's Reveal throws for it. */
    private void giveUp(Room room, Place place) {
        if (room.stage() == Room.Stage.LOBBY || place.standing() == Place.Standing.NEXT) {
            places.remove(room.code(), place.number());
        } else {
            places.vacate(room.code(), place.number());
        }
    }

    private void forEachRoomOf(PlayerId player, BiConsumer<Room, Optional<Place>> change) {
        table.touchedBy(player)
                .forEach(code -> table.lock(code).ifPresent(room -> {
                    change.accept(room, places.of(code, player));
                    announce(code);
                }));
    }

    /** A room outlasts the day for which a mere visitor is kept. */
    private void keep(PlayerId player) {
        players.enrol(player);
        players.keep(player);
    }

    private void announce(RoomCode code) {
        table.recount(code);
        events.publishEvent(new RoomChanged(code, true));
    }
}
