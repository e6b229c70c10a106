package rpsls.duel;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import rpsls.match.MatchId;
import rpsls.rules.Seat;
import rpsls.storage.Columns;

/** Whether the players of a duel are there. An open page pulses, and the pulses are stored, so that every node sees them. */
@Component
class Presence {

    static final Duration PULSE = Duration.ofSeconds(3);

    /** Three missed pulses. The other side learns of it at its own next pulse, so within 13 seconds. */
    private static final Duration AWAY = Duration.ofSeconds(10);

    private static final Duration GONE = Duration.ofMinutes(2);

    enum State {
        HERE,
        AWAY,
        /** Away for so long that the other side may claim the win. */
        GONE
    }

    private final JdbcClient jdbc;
    private final Clock clock;
    /** When this node started, or last could not store a pulse. Nobody loses a duel to an outage. */
    private volatile Instant lastOutage;

    Presence(JdbcClient jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
        lastOutage = clock.instant();
    }

    void pulse(MatchId matchId, Seat seat) {
        seen(matchId, seat, clock.instant());
    }

    /** Notes that a page's pulse could not be stored. */
    void missedPulse() {
        lastOutage = clock.instant();
    }

    State of(MatchId matchId, Seat seat) {
        Instant now = clock.instant();
        Instant seen = jdbc.sql("select seen_at from presence where match_id = ? and seat = ?")
                .params(matchId.text(), seat.name())
                .query((row, index) -> Columns.instant(row, "seen_at"))
                .optional()
                .orElse(Instant.EPOCH);
        if (seen.plus(AWAY).isAfter(now)) {
            return State.HERE;
        }

        return seen.plus(GONE).isAfter(now) || lastOutage.plus(GONE).isAfter(now) ? State.AWAY : State.GONE;
    }

    /** One player has started the duel. The other, who may have been away for long, gets time to come back. */
    void start(MatchId matchId, Seat starter) {
        pulse(matchId, starter);
        seen(matchId, starter.other(), clock.instant().minus(AWAY));
    }

    private void seen(MatchId matchId, Seat seat, Instant time) {
        jdbc.sql("""
                        insert into presence (match_id, seat, seen_at) values (?, ?, ?)
                        on conflict (match_id, seat) do update set seen_at = excluded.seen_at
                        where excluded.seen_at > presence.seen_at""").params(matchId.text(), seat.name(), Columns.micros(time)).update();
    }
}
