package rpsls.duel;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import rpsls.match.MatchId;
import rpsls.rules.Seat;
import rpsls.storage.Columns;
import rpsls.storage.Sweep;

/**
 * Whether the players of a duel are there. An open page pulses, and the pulses are stored, so that every node sees
 * them.
 */
@Component
class Presence implements Sweep {

    /** A page pulses every five seconds. The other side learns of a lapse at its own next pulse, so within 14. */
    private static final Duration AWAY = Duration.ofSeconds(9);

    private final JdbcClient jdbc;
    private final Clock clock;

    Presence(JdbcClient jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    /**
     * Notes that a player is there, and returns whether the other is. It is the one statement that an idle page costs.
     */
    boolean pulse(MatchId id, Seat seat) {
        Instant now = clock.instant();
        return jdbc.sql("""
        insert into presence (match_id, seat, seen_at) values (:id, :seat, :now)
        on conflict (match_id, seat) do update set seen_at = excluded.seen_at
        returning (select seen_at from presence p where p.match_id = :id and p.seat <> :seat) as other_seen_at""")
                .param("id", id.text())
                .param("seat", seat.name())
                .param("now", Columns.micros(now))
                .query((row, index) -> Columns.instant(row, "other_seen_at"))
                .single()
                .plus(AWAY)
                .isAfter(now);
    }

    boolean isThere(MatchId id, Seat seat) {
        return jdbc.sql("select exists (select 1 from presence where match_id = ? and seat = ? and seen_at > ?)")
                .params(id.text(), seat.name(), Columns.micros(clock.instant().minus(AWAY)))
                .query(Boolean.class)
                .single();
    }

    /** Whoever is there when a rematch begins is there for the rematch. */
    void carryOver(MatchId from, MatchId to) {
        jdbc.sql("update presence set match_id = ? where match_id = ?")
                .params(to.text(), from.text())
                .update();
    }

    /** A row that old says no more than none. */
    @Override
    public int deleteSome(Instant now) {
        return jdbc.sql(
                        "delete from presence where (match_id, seat) in (select match_id, seat from presence where seen_at < ? limit ?)")
                .params(Columns.micros(now.minus(AWAY)), BATCH)
                .update();
    }
}
