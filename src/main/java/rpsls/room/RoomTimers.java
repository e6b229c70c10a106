package rpsls.room;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import rpsls.storage.Outages;

/** Reveals the rounds whose time is up. The deadlines are stored, so any node can. */
@Component
class RoomTimers {

    private static final Logger log = LoggerFactory.getLogger(RoomTimers.class);

    /** Less than the shortest timer, so that a deadline is known before it comes, whichever node has set it. */
    private static final Duration LOOKS_AHEAD = Duration.ofSeconds(8);

    private final RoomTable rooms;
    private final RoomGames games;
    private final Outages outages;
    private final Clock clock;
    private Instant nextLook = Instant.MIN;

    RoomTimers(RoomTable rooms, RoomGames games, Outages outages, Clock clock) {
        this.rooms = rooms;
        this.games = games;
        this.outages = outages;
        this.clock = clock;
    }

    @Scheduled(fixedDelay = 250)
    void revealDueRounds() {
        Instant now = clock.instant();
        if (now.isBefore(nextLook)) {
            return;
        }
        Instant next = now.plus(LOOKS_AHEAD);
        for (RoomTable.Timer timer : timersDueBy(next)) {
            if (timer.deadline().isAfter(now)) {
                next = timer.deadline();
                break;
            }
            try {
                games.revealIfDue(timer.code());
            } catch (RuntimeException failure) {
                log.warn("The timer of room {} failed", timer.code(), failure);
            }
        }
        nextLook = next;
    }

    /** Notes an outage even if no player has met it, since a deadline could pass in it. */
    private List<RoomTable.Timer> timersDueBy(Instant time) {
        try {
            outages.record();
            return rooms.timersDueBy(time);
        } catch (DataAccessException outage) {
            outages.note();
            throw outage;
        }
    }
}
