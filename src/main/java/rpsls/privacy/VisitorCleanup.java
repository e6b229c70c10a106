package rpsls.privacy;

import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.storage.Sweep;

/** Clears away those who looked in and never threw, a day after they last did anything. */
@Component
class VisitorCleanup implements Sweep {
    private final Players players;
    private final Erasure erasure;

    VisitorCleanup(Players players, Erasure erasure) {
        this.players = players;
        this.erasure = erasure;
    }

    @Override
    public List<String> due(Instant now) {
        return players.dueForReview(now).stream().map(PlayerId::text).toList();
    }

    @Override
    public void clear(String player, Instant now) {
        erasure.review(new PlayerId(player));
    }
}
