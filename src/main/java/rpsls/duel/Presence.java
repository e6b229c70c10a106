package rpsls.duel;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import rpsls.match.MatchId;
import rpsls.rules.Seat;
import rpsls.storage.Sql;
import rpsls.storage.Sweep;

/**
 * Whether the players of a duel are there. An open page pulses, and the pulses are stored, so that every node sees
 * them.
 */
@Component
class Presence implements Sweep {

    /** How long after their last pulse a player is away. Pages pulse every five seconds, so the friend knows within 14. */
    private static final Duration AWAY = Duration.ofSeconds(9);

    private final Sql sql;
    private final Clock clock;

    Presence(Sql sql, Clock clock) {
        this.sql = sql;
        this.clock = clock;
    }

    /** Notes that a player is there, and returns whether the other is. It is the one statement that an idle page costs. */
    boolean pulse(MatchId id, Seat seat) {
        Instant now = clock.instant();
        String insert = """
                insert into presence (match_id, seat, seen_at) values (?, ?, ?)
                on conflict (match_id, seat) do update set seen_at = excluded.seen_at
                returning (select seen_at from presence p where p.match_id = ? and p.seat = ?) as other_seen_at""";
        Optional<Instant> otherSeen = sql.one(
                        row -> row.optionalTime("other_seen_at"), insert, id, seat, now, id, seat.other())
                .orElseThrow();
        return otherSeen.filter(seen -> seen.plus(AWAY).isAfter(now)).isPresent();
    }

    boolean isThere(MatchId id, Seat seat) {
        Instant lately = clock.instant().minus(AWAY);
        return sql.exists("select 1 from presence where match_id = ? and seat = ? and seen_at > ?", id, seat, lately);
    }

    /** Counts whoever is there when a rematch begins as there for the rematch. */
    void carryOver(MatchId from, MatchId to) {
        sql.update("update presence set match_id = ? where match_id = ?", to, from);
    }

    /** The duels with a pulse so old that it says no more than none would. */
    @Override
    public List<String> due(Instant now) {
        String query = "select distinct match_id from presence where seen_at < ?";
        return sql.list(row -> row.text("match_id"), query, now.minus(AWAY));
    }

    @Override
    public void clear(String match, Instant now) {
        sql.update("delete from presence where match_id = ? and seen_at < ?", match, now.minus(AWAY));
    }
}
