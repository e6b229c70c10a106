package rpsls.room;

import com.vaadin.flow.component.UI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.springframework.context.annotation.Scope;
import org.springframework.stereotype.Component;
import rpsls.player.PlayerId;
import rpsls.shell.LiveUpdates;

/** What one room page does between changes: it listens, says that the host is there, and notices when they are not. */
@Component
@Scope("prototype")
class RoomPulse {
    static final Duration PACE = Duration.ofSeconds(5);

    /** The page of a room in which nothing has happened for this long goes quiet, until its player comes back to it. */
    private static final Duration QUIET_AFTER = Duration.ofHours(2);

    private final PlayerId player;
    private final Rooms rooms;
    private final LiveUpdates updates;
    private final LiveUpdates throwsOnly;
    private final Clock clock;

    private Runnable refresh = () -> {};
    private Runnable showThrown = () -> {};
    private Instant readDue = Instant.MAX;
    private Instant nextBeat = Instant.MIN;
    private Optional<RoomCode> hosted = Optional.empty();
    private boolean followsThrows;

    RoomPulse(PlayerId player, Rooms rooms, LiveUpdates updates, LiveUpdates throwsOnly, Clock clock) {
        this.player = player;
        this.rooms = rooms;
        this.updates = updates;
        this.throwsOnly = throwsOnly;
        this.clock = clock;
    }

    void listen(UI ui, RoomCode code, Runnable onChange, Runnable onThrow) {
        refresh = onChange;
        showThrown = onThrow;
        followThrows(ui, Optional.empty());
        updates.listen(ui, new RoomChanged(code, true), onChange);
    }

    /** The page is about to read the room. If that fails, it stays due. */
    void reading() {
        readDue = Instant.MIN;
    }

    /** Returns whether this page shows who has thrown. Only the host's does, so a throw costs the others nothing. */
    boolean read(UI ui, RoomSnapshot view) {
        Room room = view.room();
        Instant quietAt = room.usedAt().plus(QUIET_AFTER);
        Instant now = clock.instant();
        hosted = Optional.of(room.code()).filter(code -> view.hosting());
        readDue = view.hosting() || view.own().isEmpty()
                ? quietAt
                : Collections.max(List.of(room.hostGoneAt(), now.plus(PACE)));
        followThrows(ui, hosted.filter(code -> room.stage() == Room.Stage.PLAYING));
        updates.pulse(ui, now.isBefore(quietAt) ? Optional.of(PACE) : Optional.empty(), this::onPoll);
        return followsThrows;
    }

    /** For the browser's own requests alone: a push is no sign that anyone is there. */
    void favour(UI ui) {
        updates.favour(ui);
        beat();
    }

    void stop(UI ui) {
        updates.stop(ui);
        followThrows(ui, Optional.empty());
        hosted = Optional.empty();
    }

    private void onPoll() {
        beat();
        if (clock.instant().isAfter(readDue)) {
            refresh.run();
        }
    }

    private void beat() {
        if (hosted.isPresent() && clock.instant().isAfter(nextBeat)) {
            rooms.noteHostIsThere(player, hosted.get());
            nextBeat = clock.instant().plus(PACE.dividedBy(2));
        }
    }

    private void followThrows(UI ui, Optional<RoomCode> room) {
        if (room.isEmpty()) {
            throwsOnly.stop(ui);
        } else if (!followsThrows) {
            throwsOnly.listen(ui, new RoomChanged(room.get(), false), showThrown);
        }
        followsThrows = room.isPresent();
    }
}
