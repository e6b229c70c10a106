package rpsls.ladder;

import static java.util.stream.Collectors.toUnmodifiableMap;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;
import rpsls.match.MatchId;
import rpsls.match.StoredMatch;
import rpsls.opponent.habit.Habit;
import rpsls.opponent.habit.SecretHabit;
import rpsls.player.PlayerId;
import rpsls.rules.Status;
import rpsls.rules.Weapon;
import rpsls.storage.Row;
import rpsls.storage.Sql;

/** The SQL for tries at rivals. A player's progress is not stored: it follows from their tries. */
@Component
class LadderTable {
    private static final String FROM =
            " from matches m join ladder_tries t on t.match_id = m.id where m.mode = 'LADDER'";
    private static final String TRIES = "select m.*, t.rival, t.habit as its_habit, t.opening, t.hinted" + FROM;

    private final Sql sql;

    LadderTable(Sql sql) {
        this.sql = sql;
    }

    Optional<RivalTry> find(MatchId id) {
        return sql.one(LadderTable::read, TRIES + " and m.id = ?", id);
    }

    /** A player's open try at a rival, or else the one that they finished last. */
    Optional<RivalTry> latest(PlayerId player, Rival rival) {
        String query = TRIES + " and m.host_id = ? and t.rival = ? and m.status <> 'ABANDONED'"
                + " order by m.final_round_at desc nulls first limit 1";
        return sql.one(LadderTable::read, query, player, rival);
    }

    /** The open tries of two players, the furthest first. */
    List<RivalTry> openTries(PlayerId one, PlayerId other) {
        String query = TRIES + " and m.host_id in (?, ?) and m.status = 'PLAYING' order by m.rounds desc, m.created_at";
        return sql.list(LadderTable::read, query, one, other);
    }

    Climb climbOf(PlayerId player) {
        String query = "select t.rival, t.hinted, m.status, min(m.rounds) as rounds" + FROM
                + " and m.host_id = ? and m.status in ('CRACKED', 'NOT_CRACKED') group by t.rival, t.hinted, m.status";
        List<Map.Entry<Rival, Integer>> finished =
                sql.list(row -> Map.entry(Rival.valueOf(row.text("rival")), stars(row)), query, player);
        return new Climb(
                finished.stream().collect(toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue, Math::max)));
    }

    void add(MatchId id, Rival rival, SecretHabit secret) {
        sql.update("update matches set opponent = ? where id = ?", RivalTry.MODE, id);
        String insert = "insert into ladder_tries (match_id, rival, habit, opening) values (?, ?, ?, ?)";
        sql.update(insert, id, rival, secret.habit().text(), secret.opening());
    }

    void markHinted(MatchId id) {
        sql.update("update ladder_tries set hinted = 1 where match_id = ?", id);
    }

    private static int stars(Row row) {
        return Status.valueOf(row.text("status")) == Status.CRACKED
                ? Stars.forCrackIn(row.number("rounds"), row.flag("hinted"))
                : 0;
    }

    private static RivalTry read(Row row) {
        return new RivalTry(
                StoredMatch.read(row),
                Rival.valueOf(row.text("rival")),
                new SecretHabit(Habit.parse(row.text("its_habit")), Weapon.valueOf(row.text("opening"))),
                row.flag("hinted"));
    }
}
