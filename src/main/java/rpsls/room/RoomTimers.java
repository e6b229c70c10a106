package rpsls.room;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Reveals the rounds whose time is up. The deadlines are stored, so any node can, also after a restart. */
@Component
class RoomTimers {
    /** Less than the shortest timer, so that a deadline is known before it comes, whichever node has set it. */
    private static final Duration LOOKS_AHEAD = Duration.ofSeconds(8);

    private final RoomTable table;
    private final RoomGames games;
    private final Clock clock;
    private Instant nextLook = Instant.MIN;

    RoomTimers(RoomTable table, RoomGames games, Clock clock) {
        this.table = table;
        this.games = games;
        this.clock = clock;
    }

    @Scheduled(fixedDelay = 250)
    void revealDueRounds() {
        Instant now = clock.instant();
        if (now.isBefore(nextLook)) {
            return;
        }
        Instant next = now.plus(LOOKS_AHEAD);
        for (Room room : table.dueBy(next)) {
            Instant deadline = room.deadline().orElseThrow();
            if (deadline.isAfter(now)) {
                next = deadline;
                break;
            }
            games.revealIfDue(room.code());
        }
        nextLook = next;
    }
}
