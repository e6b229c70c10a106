package rpsls.solo;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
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
record SoloTable(Sql sql) {
    private static final String PLAYED = """
            select id, created_at, rounds from matches
            where host_id = :player and variant = :variant and mode = 'SOLO' and opponent is not null and rounds > 0""";

    Optional<SoloMatch> find(MatchId id) {
        return sql.one(SoloTable::read, "select * from matches where id = ? and mode = 'SOLO'", id);
    }

    /** The match that all of a player's tabs and sessions show. */
    Optional<SoloMatch> current(PlayerId player) {
        String query = "select m.* from players p join matches m on m.id = p.current_match where p.id = ?";
        return sql.one(SoloTable::read, query, player);
    }

    /** The match that a player had before their current one, if they left it in play. */
    Optional<SoloMatch> left(PlayerId player) {
        String query = """
                select m.* from players p join matches m on m.host_id = p.id and m.id <> p.current_match
                where p.id = ? and m.mode = 'SOLO' order by m.created_at desc limit 1""";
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
                select ?, variant, started_at from newcomers where player_id = ? on conflict do nothing""";
        sql.update(insert, merged.into(), merged.from());
    }

    /** The latest to have begun. */
    List<PlayerId> newcomers(Variant variant, int count) {
        String query = "select player_id from newcomers where variant = ? order by started_at desc limit ?";
        return sql.list(PlayerId::read, query, variant, count);
    }

    List<StoredRound> firstRounds(PlayerId player, Variant variant, int count) {
        return rounds(player, variant, count, """
                select r.* from (%s order by created_at limit :count) m
                join rounds r on r.match_id = m.id and r.number <= :count
                order by m.created_at, r.number limit :count""".formatted(PLAYED));
    }

    /** Oldest first. It walks back through a player's matches only until it has enough, however long their history is. */
    List<StoredRound> latestRounds(PlayerId player, Variant variant, int count) {
        return rounds(player, variant, count, """
                with latest as (%s order by created_at desc limit :count),
                counted as (select *, sum(rounds) over (order by created_at desc, id) as so_far from latest)
                select r.* from counted m
                join rounds r on r.match_id = m.id and r.number > m.so_far - :count
                where m.so_far - m.rounds < :count
                order by m.so_far desc, r.number""".formatted(PLAYED));
    }

    private List<StoredRound> rounds(PlayerId player, Variant variant, int count, String query) {
        return sql.list(StoredRound::read, query, Map.of("player", player, "variant", variant, "count", count));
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
