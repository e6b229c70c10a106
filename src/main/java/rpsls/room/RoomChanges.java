package rpsls.room;

import java.util.function.Consumer;
import java.util.function.Predicate;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;
import rpsls.player.PlayerId;

/** How a room changes, but for a throw, of which only the host may need to hear. Callers begin the transaction. */
@Component
record RoomChanges(RoomTable table, RoomReader reader, ApplicationEventPublisher events) {
    /** Locks a room and, if it passes a test, changes it, counts its players again and tells everyone. */
    void make(RoomCode code, Predicate<Room> allowed, Consumer<Room> change) {
        table.lock(code).filter(allowed).ifPresent(room -> {
            change.accept(room);
            table.recount(code);
            announce(code, true);
        });
    }

    /** The same for a button, which works just when the player's page would offer it. */
    void ifOffered(RoomAction action, PlayerId player, RoomCode code, Consumer<Room> change) {
        make(code, offers(action, player), change);
    }

    Predicate<Room> offers(RoomAction action, PlayerId player) {
        return room -> reader.snapshot(room, player).filter(action::isOfferedIn).isPresent();
    }

    void announce(RoomCode code, boolean toEveryone) {
        events.publishEvent(new RoomChanged(code, toEveryone));
    }
}
