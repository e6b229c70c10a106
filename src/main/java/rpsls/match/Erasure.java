package rpsls.match;

import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.rules.Status;

/** Removes a player. A friend keeps the duels that they shared, with an empty seat where the player was. */
@Component
public class Erasure {

    private final Duels duels;
    private final MatchTable table;
    private final Players players;
    private final TransactionTemplate transactions;

    Erasure(Duels duels, MatchTable table, Players players, TransactionTemplate transactions) {
        this.duels = duels;
        this.table = table;
        this.players = players;
        this.transactions = transactions;
    }

    public void forget(PlayerId player) {
        // First, so that no friend is left waiting for someone who no longer exists.
        for (StoredMatch duel : table.unfinishedDuels(player)) {
            if (duel.match().status() != Status.INVITING
                    || duels.cancel(player, duel.id()).refusal().isPresent()) {
                duels.resign(player, duel.id());
            }
        }
        transactions.executeWithoutResult(transaction -> {
            players.enrol(player);
            table.deleteUnshared(player);
            players.delete(player);
        });
    }
}
