package rpsls.room;

import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Reveals the rounds whose time is up. The deadlines are stored, so any node can, also after a restart. */
@Component
record RoomTimers(RoomTable table, RoomGames games) {
    @Scheduled(fixedDelay = 500)
    void revealDueRounds() {
        table.due().forEach(games::revealIfDue);
    }
}
