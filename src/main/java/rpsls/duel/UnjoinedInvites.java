package rpsls.duel;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;
import rpsls.match.MatchId;
import rpsls.match.Matches;
import rpsls.storage.Sql;
import rpsls.storage.Sweep;

/** Deletes the invites and challenges that nobody joined, once their senders have had time to hear of that. */
@Component
class UnjoinedInvites implements Sweep {

    private static final Duration KEPT = Duration.ofDays(30);

    /** How long one is kept after lapsing, which matters only if an outage has put that off for weeks. */
    private static final Duration KEPT_AFTER_LAPSING = Duration.ofDays(7);

    private final Sql sql;
    private final Matches matches;

    UnjoinedInvites(Sql sql, Matches matches) {
        this.sql = sql;
        this.matches = matches;
    }

    @Override
    public List<String> due(Instant now) {
        String query = """
                select id from matches where mode = 'DUEL' and guest_id is null and created_at < ?
                    and (status = 'CANCELLED' or (status = 'INVITING' and lapses_at < ?))""";
        return sql.list(row -> row.text("id"), query, now.minus(KEPT), now.minus(KEPT_AFTER_LAPSING));
    }

    /** An invite that is due stays due, since nobody can join it any more. */
    @Override
    public void clear(String match, Instant now) {
        matches.deleteIfUnplayed(new MatchId(match));
    }
}
