package rpsls.duel;

import java.time.Instant;
import java.util.List;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import rpsls.match.MatchId;
import rpsls.storage.Outage;
import rpsls.storage.Sql;
import rpsls.storage.Sweep;

/**
 * Ends the challenges that have gone a week without a throw, and drops the offers of a rematch that nobody answered.
 * Time in which the game was out of reach counts towards neither, nor towards the lapse of an invite.
 */
@Component
class Lapses implements Sweep {

    private final Sql sql;
    private final Duels duels;

    Lapses(Sql sql, Duels duels) {
        this.sql = sql;
        this.duels = duels;
    }

    @Override
    public List<String> due(Instant now) {
        return sql.list(
                row -> row.text("id"), "select id from matches where lapses_at < ? and status <> 'INVITING'", now);
    }

    @Override
    public void clear(String match, Instant now) {
        duels.lapse(new MatchId(match), now);
    }

    @EventListener
    void putOff(Outage outage) {
        sql.update("update matches set lapses_at = lapses_at + ? where lapses_at > ?", outage.length(), outage.began());
    }
}
