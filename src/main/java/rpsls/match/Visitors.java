package rpsls.match;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import rpsls.player.PlayerId;
import rpsls.player.Players;

/** Clears away those who looked in and never threw, a day after they last did anything. */
@Component
class Visitors {

    private static final int BATCH = 500;

    private final Players players;
    private final MatchTable table;
    private final Erasure erasure;
    private final TransactionTemplate transactions;

    Visitors(Players players, MatchTable table, Erasure erasure, TransactionTemplate transactions) {
        this.players = players;
        this.table = table;
        this.erasure = erasure;
        this.transactions = transactions;
    }

    @Scheduled(initialDelay = 1, fixedDelay = 1, timeUnit = TimeUnit.MINUTES)
    void sweep() {
        List<PlayerId> due;
        do {
            due = players.dueForReview(BATCH);
            due.forEach(player -> transactions.executeWithoutResult(transaction -> review(player)));
        } while (due.size() == BATCH);
    }

    /** Their matches are locked first, so that a first throw cannot slip in between the look and the delete. */
    private void review(PlayerId player) {
        if (!players.lockIfDue(player)) {
            return;
        }
        table.lockAllOf(player);
        if (table.hasThrown(player)) {
            players.keep(player);
        } else {
            erasure.forget(player);
        }
    }
}
