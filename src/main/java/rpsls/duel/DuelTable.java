package rpsls.duel;

import static java.util.stream.Collectors.joining;
import static rpsls.rules.Seat.HOST;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import rpsls.match.ChangeResult;
import rpsls.match.FirstMover;
import rpsls.match.MatchId;
import rpsls.match.Matches;
import rpsls.match.StoredMatch;
import rpsls.rules.Move;
import rpsls.rules.Refusal;
import rpsls.rules.Score;
import rpsls.rules.Seat;
import rpsls.rules.Weapon;
import rpsls.storage.Outages;
import rpsls.storage.Row;
import rpsls.storage.Sql;
import rpsls.storage.Sweep;

/** The SQL for the columns of {@code matches} that only duels have. */
@Component
record DuelTable(Sql sql, Matches matches) implements Sweep {
    /** Well past its lapsing, so that its sender has time to hear of that. */
    private static final Duration UNJOINED_KEPT = Duration.ofDays(30);

    /** The start of a query whose rows {@link #read} can read. */
    static final String SELECT = "select m.*, " + Outages.ENDED_AT;

    Optional<Duel> find(MatchId id) {
        return sql.one(DuelTable::read, SELECT + " from matches m where id = ? and mode = 'DUEL'", id);
    }

    /** {@link Matches#change}, for a change that needs all of the duel. */
    Optional<Refusal> change(MatchId id, Function<Duel, ChangeResult> change) {
        FirstMover sender = new FirstMover(
                HOST,
                changed -> find(id).orElseThrow().throwAhead(changed.match().rounds() + 1));
        return matches.change(id, Duel.MODE, sender, locked -> change.apply(find(id).orElseThrow()))
                .refusal();
    }

    /** The last in the run of rematches that a duel belongs to. */
    Optional<Duel> latest(MatchId id) {
        return sql.one(DuelTable::read, """
                with recursive series (id, next) as (
                    select id, rematch_id from matches where id = ? and mode = 'DUEL'
                    union all select m.id, m.rematch_id from series join matches m on m.id = series.next)
                %s from series join matches m on m.id = series.id where series.next is null""".formatted(SELECT), id);
    }

    void setThrowsAhead(MatchId id, Stream<Weapon> weapons) {
        set(id, "throws_ahead = ?", weapons.map(Weapon::name).collect(joining(",")));
    }

    void setLockedAt(MatchId id, Instant time) {
        set(id, "locked_at = ?", time);
    }

    void offerRematch(MatchId id, Seat by, Instant time) {
        set(id, "rematch_offer = ?, rematch_offered_at = ?", by, time);
    }

    void withdrawRematch(MatchId id) {
        set(id, "rematch_offer = null, rematch_offered_at = null");
    }

    void continueIn(MatchId id, MatchId next, Score series) {
        set(id, "rematch_id = ?", next);
        set(next, "series_host = ?, series_guest = ?", series.hostWins(), series.guestWins());
    }

    /** Deletes the invites and challenges that nobody joined. */
    @Override
    public int deleteSome(Instant now) {
        return sql.update("""
                delete from matches where id in (
                    select id from matches where mode = 'DUEL' and guest_id is null and created_at < ?
                        and status in ('INVITING', 'CANCELLED') limit ?)""", now.minus(UNJOINED_KEPT), BATCH);
    }

    private void set(MatchId id, String columns, Object... values) {
        sql.set("matches", Map.of("id", id), columns, values);
    }

    static Duel read(Row row) {
        return new Duel(
                StoredMatch.read(row),
                row.optional("throws_ahead").map(DuelTable::moves),
                row.later("locked_at", "outage_ended_at"),
                new Score(0, row.number("series_host"), row.number("series_guest")),
                row.optional("rematch_id").isPresent(),
                row.optional("rematch_offer")
                        .map(by -> new Duel.Offer(Seat.valueOf(by), row.later("rematch_offered_at", "created_at"))));
    }

    private static List<Move> moves(String weapons) {
        return Stream.of(StringUtils.commaDelimitedListToStringArray(weapons))
                .map(name -> new Move(HOST, Weapon.valueOf(name)))
                .toList();
    }
}
