package rpsls.duel;

import static java.util.stream.Collectors.joining;
import static rpsls.rules.Seat.HOST;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import rpsls.match.FirstMover;
import rpsls.match.MatchChanged;
import rpsls.match.MatchId;
import rpsls.match.Matches;
import rpsls.match.StoredMatch;
import rpsls.player.Name;
import rpsls.player.PlayerId;
import rpsls.rules.Move;
import rpsls.rules.Outcome;
import rpsls.rules.Refusal;
import rpsls.rules.Result;
import rpsls.rules.Score;
import rpsls.rules.Seat;
import rpsls.rules.Weapon;
import rpsls.storage.Outage;
import rpsls.storage.Outages;
import rpsls.storage.Row;
import rpsls.storage.Sql;

/** Reads duels, and writes the columns of {@code matches} that only duels have: challenges, lapses and rematches. */
@Component
class DuelTable {

    /** The start of a query whose rows {@link #read} can read. */
    static final String SELECT = "select m.*, " + Outages.ENDED_AT;

    /** The query for a player's latest thousand duels from one seat, which is as far back as a tally goes. */
    private static final String WITH_FRIENDS = """
            select * from (
                select m.*, p.id as player_id, p.name from matches m join players p on p.id = m.%2$s_id
                where m.%1$s_id = :player and m.opponent is null and m.mode = 'DUEL' and p.id <> :player
                order by m.created_at desc limit 1000) as %1$s_side""";

    private final Sql sql;
    private final Matches matches;
    private final Outages outages;

    DuelTable(Sql sql, Matches matches, Outages outages) {
        this.sql = sql;
        this.matches = matches;
        this.outages = outages;
    }

    Optional<Duel> find(MatchId id) {
        return sql.one(this::read, SELECT + " from matches m where id = ? and mode = 'DUEL'", id);
    }

    /** {@link Matches#change}, for a change that needs all of the duel. */
    Optional<Refusal> change(MatchId id, Function<Duel, Result<MatchChanged>> change) {
        FirstMover sender = new FirstMover(
                HOST,
                changed -> find(id).orElseThrow().throwAhead(changed.match().rounds() + 1));
        return matches.change(id, Duel.MODE, sender, locked -> change.apply(find(id).orElseThrow()))
                .refusal();
    }

    /** The last in the run of rematches that a duel belongs to. */
    Optional<Duel> latest(MatchId id) {
        return sql.one(this::read, """
                with recursive series (id, next) as (
                    select id, rematch_id from matches where id = ? and mode = 'DUEL'
                    union all select m.id, m.rematch_id from series join matches m on m.id = series.next)
                %s from series join matches m on m.id = series.id where series.next is null""".formatted(SELECT), id);
    }

    /** The people whom a player has duelled, the most recent first. The tallies leave some duels out. */
    List<Friend> friendsOf(PlayerId player, Set<MatchId> leftOut) {
        record Met(PlayerId friend, Optional<Name> name, StoredMatch duel) {}
        String query = WITH_FRIENDS.formatted("host", "guest") + " union all " + WITH_FRIENDS.formatted("guest", "host")
                + " order by created_at desc";
        Function<Row, Met> reader = row -> new Met(PlayerId.read(row), Name.read(row), StoredMatch.read(row));
        Map<PlayerId, Friend> friends = new LinkedHashMap<>();
        for (Met met : sql.list(reader, query, Map.of("player", player))) {
            StoredMatch duel = met.duel;
            Friend known = friends.getOrDefault(met.friend, new Friend(met.name, Score.START, duel.id()));
            Optional<Outcome> result =
                    duel.status().result(duel.score(), duel.seatOf(player).orElseThrow());
            boolean counts = result.isPresent() && !leftOut.contains(duel.id());
            friends.put(
                    met.friend,
                    counts ? new Friend(met.name, known.tally().after(result.get()), known.latestDuel()) : known);
        }
        return List.copyOf(friends.values());
    }

    void setThrowsAhead(MatchId id, Stream<Weapon> weapons) {
        set(id, "throws_ahead = ?", weapons.map(Weapon::name).collect(joining(",")));
    }

    void setLapsesAt(MatchId id, Optional<Instant> time) {
        set(id, "lapses_at = ?", time);
    }

    void markLapsed(MatchId id) {
        set(id, "lapsed = true, lapses_at = null");
    }

    void offerRematch(MatchId id, Seat by, Instant lapsesAt) {
        set(id, "rematch_offer = ?, lapses_at = ?, rematch_declined_by = null", by, lapsesAt);
    }

    void dropOffer(MatchId id, Optional<Seat> declinedBy) {
        set(id, "rematch_offer = null, lapses_at = null, rematch_declined_by = ?", declinedBy);
    }

    void continueIn(MatchId id, MatchId next, Score series) {
        set(id, "rematch_id = ?", next);
        set(next, "series_host = ?, series_guest = ?", series.hostWins(), series.guestWins());
    }

    /** The challenges under way and the offers of a rematch whose time is up. */
    List<String> dueToLapse(Instant now) {
        return sql.list(
                row -> row.text("id"), "select id from matches where lapses_at < ? and status <> 'INVITING'", now);
    }

    /** Gives every invite, challenge and offer of a rematch back the time that an outage took from it. */
    @EventListener
    void putOffLapses(Outage outage) {
        sql.update("update matches set lapses_at = lapses_at + ? where lapses_at > ?", outage.length(), outage.began());
    }

    private void set(MatchId id, String columns, Object... values) {
        sql.set("matches", Map.of("id", id), columns, values);
    }

    Duel read(Row row) {
        Instant backAt = outages.endedAt(row);
        return new Duel(
                StoredMatch.read(row),
                row.optional("throws_ahead").map(DuelTable::moves),
                row.optionalTime("locked_at").filter(backAt::isBefore).orElse(backAt),
                row.optionalTime("lapses_at"),
                row.flag("lapsed"),
                new Score(0, row.number("series_host"), row.number("series_guest")),
                row.optional("rematch_id").isPresent(),
                row.optional("rematch_offer").map(Seat::valueOf),
                row.optional("rematch_declined_by").map(Seat::valueOf));
    }

    private static List<Move> moves(String weapons) {
        return Stream.of(StringUtils.commaDelimitedListToStringArray(weapons))
                .map(name -> new Move(HOST, Weapon.valueOf(name)))
                .toList();
    }
}
