package rpsls.duel;

import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;
import rpsls.match.MatchId;
import rpsls.storage.Sweep;

/** Ends the challenges that have gone a week without a throw, and drops the offers of a rematch that nobody answered. */
@Component
class Lapses implements Sweep {

    private final DuelTable table;
    private final Duels duels;

    Lapses(DuelTable table, Duels duels) {
        this.table = table;
        this.duels = duels;
    }

    @Override
    public List<String> due(Instant now) {
        return table.dueToLapse(now);
    }

    @Override
    public void clear(String match, Instant now) {
        duels.lapse(new MatchId(match), now);
    }
}
