package rpsls.solo;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import rpsls.match.MatchExtent;
import rpsls.match.MatchHistory;
import rpsls.match.MatchId;
import rpsls.match.StoredMatch;
import rpsls.match.StoredRound;
import rpsls.opponent.OpponentKind;
import rpsls.player.PlayerId;
import rpsls.player.PlayersMerged;
import rpsls.rules.Score;
import rpsls.rules.Variant;
import rpsls.storage.Row;
import rpsls.storage.Sql;

/** The SQL for what only solo matches have. */
@Component
class SoloTable {
    private static final String PLAYED = """
            select id, rounds, final_round_at from matches
            where host_id = :player and variant = :variant and mode = 'SOLO' and opponent is not null and rounds > 0""";

    private final Sql sql;
    private final MatchHistory history;

    SoloTable(Sql sql, MatchHistory history) {
        this.sql = sql;
        this.history = history;
    }

    Optional<SoloMatch> find(MatchId id) {
        return sql.one(SoloTable::read, "select * from matches where id = ? and mode = 'SOLO'", id);
    }

    /** The match that all of a player's tabs and sessions show. */
    Optional<SoloMatch> current(PlayerId player) {
        String query = "select m.* from players p join matches m on m.id = p.current_match where p.id = ?";
        return sql.one(SoloTable::read, query, player);
    }

    /** The match that a player threw in last before their current one, if they left it in play. */
    Optional<SoloMatch> left(PlayerId player) {
        String query = """
                select m.* from players p join matches m on m.host_id = p.id and m.id <> p.current_match
                where p.id = ? and m.mode = 'SOLO' and m.final_round_at is not null order by m.final_round_at desc limit 1""";
        return sql.one(SoloTable::read, query, player).filter(SoloMatch::wasLeftInPlay);
    }

    void storeOpponent(SoloMatch started) {
        Optional<String> toBeat =
                started.toBeat().map(score -> score.rounds() + " " + score.hostWins() + " " + score.guestWins());
        String update = "update matches set opponent = ?, habit = ?, to_beat = ? where id = ?";
        sql.update(update, started.opponent(), started.secret(), toBeat, started.id());
    }

    void makeCurrent(PlayerId player, MatchId id) {
        sql.update("update players set current_match = ? where id = ?", id, player);
    }

    /** Notes that a player has thrown in a variant, unless they have before. */
    void addNewcomer(StoredMatch first) {
        String insert =
                "insert into newcomers (player_id, variant, started_at) values (?, ?, ?) on conflict do nothing";
        sql.update(insert, first.host(), first.match().variant(), first.createdAt());
    }

    void mergeNewcomers(PlayersMerged merged) {
        String insert = """
                insert into newcomers (player_id, variant, started_at)
                select ?, variant, started_at from newcomers where player_id = ?
                on conflict (player_id, variant) do update set started_at = excluded.started_at
                where excluded.started_at < newcomers.started_at""";
        sql.update(insert, merged.into(), merged.from());
    }

    /** The players who were the latest to begin. */
    List<PlayerId> newcomers(Variant variant, int count) {
        String query = "select player_id from newcomers where variant = ? order by started_at desc limit ?";
        return sql.list(PlayerId::read, query, variant, count);
    }

    /**
     * A player's first rounds, in the order of play. Their first matches show by when they had thrown that many, and no
     * match that began after that can have one of them.
     */
    List<StoredRound> firstRounds(PlayerId player, Variant variant, int count) {
        String query = """
                with enough as (
                    select r.played_at from (%1$s order by created_at limit :count) m
                    join rounds r on r.match_id = m.id and r.number <= :count
                    order by r.played_at limit 1 offset :count - 1)
                select r.* from (%1$s and created_at <= coalesce((select played_at from enough), :never)) m
                join rounds r on r.match_id = m.id and r.number <= :count
                order by r.played_at, r.number limit :count""".formatted(PLAYED);
        return sql.list(
                StoredRound::read,
                query,
                Map.of("player", player, "variant", variant, "count", count, "never", Long.MAX_VALUE));
    }

    /** A player's latest rounds, in the order of play. They lie in as many matches at most, however long the history is. */
    List<StoredRound> latestRounds(PlayerId player, Variant variant, int count) {
        String query = """
                select id, rounds, (select played_at from rounds where match_id = m.id and number = m.rounds) as last_played_at
                from (%1$s and final_round_at is null) m
                union all select * from (%1$s and final_round_at is not null order by final_round_at desc limit :count) ended""".formatted(PLAYED);
        return history.latestRounds(
                sql.list(MatchExtent::read, query, Map.of("player", player, "variant", variant, "count", count)),
                count);
    }

    private static SoloMatch read(Row row) {
        Optional<Score> toBeat = row.optional("to_beat")
                .map(text -> Stream.of(text.split(" ")).map(Integer::valueOf).toList())
                .map(counts -> new Score(counts.get(0), counts.get(1), counts.get(2)));
        OpponentKind opponent = OpponentKind.valueOf(row.text("opponent"));
        return new SoloMatch(
                StoredMatch.read(row), opponent, row.optional("habit").orElse(null), toBeat);
    }
}
