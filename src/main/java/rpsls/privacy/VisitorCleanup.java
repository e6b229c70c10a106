package rpsls.privacy;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import rpsls.player.PlayerId;
import rpsls.player.Players;

/** Clears away those who looked in and never threw, a day after they last did anything. */
@Component
record VisitorCleanup(Players players, Erasure erasure) {

    private static final int BATCH = 500;

    @Scheduled(initialDelay = 1, fixedDelay = 1, timeUnit = TimeUnit.MINUTES)
    void sweep() {
        List<PlayerId> due;
        do {
            due = players.dueForReview(BATCH);
            due.forEach(erasure::review);
        } while (due.size() == BATCH);
    }
}
