package rpsls.duel;

import rpsls.player.PlayerId;
import rpsls.storage.Change;

/** Something has happened to one of a player's duels. */
record DuelListChanged(PlayerId player) implements Change {

    @Override
    public String topic() {
        return "duels of " + player.hash();
    }
}
