package rpsls.match;

import java.time.Instant;
import rpsls.storage.Row;

/** How far a match has got: how many rounds it has, and when the last of them was played. */
public record MatchExtent(MatchId id, int rounds, Instant lastPlayedAt) {
    /** Reads the columns {@code id}, {@code rounds} and {@code last_played_at}. */
    public static MatchExtent read(Row row) {
        return new MatchExtent(new MatchId(row.text("id")), row.number("rounds"), row.time("last_played_at"));
    }
}
