package rpsls.duel;

import rpsls.match.MatchId;
import rpsls.player.PlayerId;
import rpsls.storage.Change;

/** Something has happened to a duel, or to one of a player's duels. */
record DuelChange(String topic) implements Change {
    static DuelChange of(MatchId id) {
        return new DuelChange("duel " + id);
    }

    static DuelChange ofAnyFor(PlayerId player) {
        return new DuelChange("duels of " + player.text());
    }
}
