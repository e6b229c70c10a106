package rpsls.duel;

import static java.util.stream.Collectors.joining;
import static rpsls.rules.Seat.HOST;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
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
import rpsls.storage.Columns;
import rpsls.storage.Outages;
import rpsls.storage.Sweep;

/** The SQL for the columns of {@code matches} that only duels have. */
@Component
record DuelTable(JdbcClient jdbc, Matches matches) implements Sweep {
    /** Well past its lapsing, so that its sender has time to hear of that. */
    private static final Duration UNJOINED_KEPT = Duration.ofDays(30);

    /** The start of a query whose rows {@link #read} can read. */
    static final String SELECT = "select m.*, " + Outages.ENDED_AT;

    Optional<Duel> find(MatchId id) {
        return jdbc.sql(SELECT + " from matches m where id = ? and mode = 'DUEL'")
                .param(id.text())
                .query((row, index) -> read(row))
                .optional();
    }

    /** {@link Matches#change}, for a change that needs all of the duel. */
    Optional<Refusal> change(MatchId id, Function<Duel, ChangeResult> change) {
        FirstMover sender = new FirstMover(
                HOST,
                changed -> find(id).flatMap(
                                duel -> duel.throwAhead(changed.match().match().openRound())));
        return matches.change(id, Duel.MODE, sender, locked -> change.apply(find(id).orElseThrow()))
                .refusal();
    }

    /** The last in the run of rematches that a duel belongs to. */
    Optional<Duel> latest(MatchId id) {
        return jdbc.sql("""
        with recursive series (id, next) as (
            select id, rematch_id from matches where id = ? and mode = 'DUEL'
            union all select m.id, m.rematch_id from series join matches m on m.id = series.next)
        """ + SELECT + " from series join matches m on m.id = series.id where series.next is null")
                .param(id.text())
                .query((row, index) -> read(row))
                .optional();
    }

    void setThrowsAhead(MatchId id, Stream<Weapon> weapons) {
        set(id, "throws_ahead = ?", weapons.map(Weapon::name).collect(joining(",")));
    }

    void setLockedAt(MatchId id, Instant time) {
        set(id, "locked_at = ?", Columns.micros(time));
    }

    void offerRematch(MatchId id, Seat by, Instant time) {
        set(id, "rematch_offer = ?, rematch_offered_at = ?", by.name(), Columns.micros(time));
    }

    void withdrawRematch(MatchId id) {
        set(id, "rematch_offer = null, rematch_offered_at = null");
    }

    void continueIn(MatchId id, MatchId next, Score series) {
        set(id, "rematch_id = ?", next.text());
        set(next, "series_host = ?, series_guest = ?", series.hostWins(), series.guestWins());
    }

    /** Deletes the invites and challenges that nobody joined. */
    @Override
    public int deleteSome(Instant now) {
        return jdbc.sql("""
                delete from matches where id in (
                    select id from matches where mode = 'DUEL' and guest_id is null and created_at < ?
                        and status in ('INVITING', 'CANCELLED') limit ?)""")
                .params(Columns.micros(now.minus(UNJOINED_KEPT)), BATCH)
                .update();
    }

    private void set(MatchId id, String columns, Object... values) {
        jdbc.sql("update matches set " + columns + " where id = ?")
                .params(values)
                .param(id.text())
                .update();
    }

    static Duel read(ResultSet row) throws SQLException {
        return new Duel(
                StoredMatch.read(row),
                Optional.ofNullable(Columns.nullable(row, "throws_ahead", DuelTable::moves)),
                Columns.latest(row, "locked_at", "outage_ended_at"),
                new Score(0, row.getInt("series_host"), row.getInt("series_guest")),
                rematch(row));
    }

    private static List<Move> moves(String weapons) {
        return Stream.of(StringUtils.commaDelimitedListToStringArray(weapons))
                .map(name -> new Move(HOST, Weapon.valueOf(name)))
                .toList();
    }

    private static RematchOffer rematch(ResultSet row) throws SQLException {
        String next = row.getString("rematch_id");
        String by = row.getString("rematch_offer");
        if (next != null) {
            return new RematchOffer.Taken(new MatchId(next));
        }
        return by == null
                ? new RematchOffer.None()
                : new RematchOffer.Made(Seat.valueOf(by), Columns.latest(row, "rematch_offered_at", "created_at"));
    }
}
