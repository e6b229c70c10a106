package rpsls.privacy;

import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.storage.Sweep;

/** Clears away those who looked in and never threw, a day after they last did anything. */
@Component
record VisitorCleanup(Players players, Erasure erasure) implements Sweep {
    @Override
    public int deleteSome(Instant now) {
        List<PlayerId> due = players.dueForReview(now, BATCH);
        due.forEach(erasure::review);
        return due.size();
    }
}
