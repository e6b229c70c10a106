package rpsls.match;

import rpsls.storage.Change;

/** A match has changed. Pages that show it read their snapshots again. */
public record MatchChanged(MatchId id) implements Change {

    @Override
    public String topic() {
        return "match " + id;
    }
}
