package rpsls.solo;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import rpsls.match.MatchId;
import rpsls.match.StoredMatch;
import rpsls.match.StoredRound;
import rpsls.opponent.OpponentKind;
import rpsls.player.PlayerId;
import rpsls.player.PlayersMerged;
import rpsls.rules.Score;
import rpsls.rules.Variant;
import rpsls.storage.Columns;

/** The SQL for what only solo matches have. */
@Component
record SoloTable(JdbcClient jdbc) {

    Optional<SoloMatch> find(MatchId id) {
        return one("select * from matches where id = ? and mode = 'SOLO'", id.text());
    }

    /** A match in which something was thrown. */
    Optional<SoloMatch> played(MatchId id) {
        return find(id).filter(solo -> solo.stored().rounds() > 0);
    }

    /** The match that was left in play for the current one, while that is only just beginning. */
    Optional<SoloMatch> leftFor(PlayerId player, SoloMatch current) {
        return current.stored().rounds() > 1
                ? Optional.empty()
                : previous(player).filter(SoloMatch::wasLeftInPlay);
    }

    /** The match that all of a player's tabs and sessions show. */
    Optional<SoloMatch> current(PlayerId player) {
        return one("select m.* from players p join matches m on m.id = p.current_match where p.id = ?", player.hash());
    }

    /** The match that a player had before their current one. */
    Optional<SoloMatch> previous(PlayerId player) {
        return one("""
        select m.* from players p join matches m on m.host_id = p.id and m.id <> p.current_match
        where p.id = ? and m.mode = 'SOLO' order by m.created_at desc limit 1""", player.hash());
    }

    void storeOpponent(SoloMatch started) {
        jdbc.sql("update matches set opponent = ?, habit = ?, to_beat = ? where id = ?")
                .params(
                        started.opponent().name(),
                        started.secret(),
                        started.toBeat()
                                .map(score -> score.rounds() + " " + score.hostWins() + " " + score.guestWins())
                                .orElse(null),
                        started.id().text())
                .update();
    }

    void makeCurrent(PlayerId player, MatchId id) {
        jdbc.sql("update players set current_match = ? where id = ?")
                .params(id.text(), player.hash())
                .update();
    }

    /** Notes that a player has thrown in a variant, unless they have before. */
    void addNewcomer(StoredMatch first) {
        jdbc.sql("insert into newcomers (player_id, variant, started_at) values (?, ?, ?) on conflict do nothing")
                .params(
                        requireNonNull(first.host()).hash(),
                        first.match().variant().name(),
                        Columns.micros(first.createdAt()))
                .update();
    }

    void mergeNewcomers(PlayersMerged merged) {
        jdbc.sql("""
        insert into newcomers (player_id, variant, started_at)
        select ?, variant, started_at from newcomers where player_id = ? on conflict do nothing""").params(merged.into().hash(), merged.from().hash()).update();
    }

    /**
     * A player's latest rounds against the computer, oldest first. It walks back through their matches only until it
     * has enough, so its cost does not grow with their history.
     */
    List<StoredRound> latestRounds(PlayerId player, Variant variant, int count) {
        return jdbc.sql("""
                with latest as (
                    select id, created_at, rounds from matches
                    where host_id = :player and variant = :variant and mode = 'SOLO' and opponent is not null and rounds > 0
                    order by created_at desc limit :count),
                counted as (
                    select id, created_at, rounds, sum(rounds) over (order by created_at desc, id) as so_far
                    from latest)
                select r.* from counted m
                join rounds r on r.match_id = m.id and r.number > m.so_far - :count
                where m.so_far - m.rounds < :count
                order by m.so_far desc, r.number""")
                .param("player", player.hash())
                .param("variant", variant.name())
                .param("count", count)
                .query((row, index) -> StoredRound.read(row))
                .list();
    }

    private Optional<SoloMatch> one(String sql, String key) {
        return jdbc.sql(sql)
                .param(key)
                .query((row, index) -> new SoloMatch(
                        StoredMatch.read(row),
                        OpponentKind.valueOf(row.getString("opponent")),
                        row.getString("habit"),
                        Optional.ofNullable(Columns.nullable(row, "to_beat", SoloTable::score))))
                .optional();
    }

    private static Score score(String stored) {
        int[] counts = Stream.of(stored.split(" ")).mapToInt(Integer::parseInt).toArray();
        return new Score(counts[0], counts[1], counts[2]);
    }
}
