package rpsls.duel;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import rpsls.match.MatchId;
import rpsls.rules.Seat;
import rpsls.storage.Columns;

/**
 * Whether the players of a duel are there. An open page pulses, and the pulses are stored, so that every node sees
 * them.
 */
@Component
class Presence {

    static final Duration PULSE = Duration.ofSeconds(4);

    /** Two missed pulses. The other side learns of it at its own next pulse, so within 14 seconds. */
    private static final Duration AWAY = Duration.ofSeconds(10);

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
}
