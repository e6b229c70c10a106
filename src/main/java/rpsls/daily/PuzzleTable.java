package rpsls.daily;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.springframework.stereotype.Component;
import rpsls.match.MatchId;
import rpsls.opponent.habit.Habit;
import rpsls.opponent.habit.SecretHabit;
import rpsls.player.PlayerId;
import rpsls.player.PlayersMerged;
import rpsls.rules.Weapon;
import rpsls.storage.Row;
import rpsls.storage.Sql;

/** The SQL for puzzles and tries. */
@Component
class PuzzleTable {
    private static final String TRIES = """
            select t.*, m.created_at, m.rounds as played
            from puzzle_tries t join matches m on m.id = t.match_id""";

    private final Sql sql;
    private final RandomGenerator random;

    PuzzleTable(Sql sql, RandomGenerator random) {
        this.sql = sql;
        this.random = random;
    }

    Puzzle puzzle(LocalDate day) {
        return within(0, day).get(0);
    }

    /** The day's puzzle, which is chosen now if it has none. The caller's transaction holds the one lock on choosing. */
    Puzzle chooseIfNew(LocalDate day) {
        if (within(0, day).isEmpty()) {
            sql.update("update puzzle_draws set made = made + 1");
            Puzzle chosen = PuzzleHabits.pick(day, within(PuzzleHabits.REST_DAYS, day), random);
            String insert = "insert into puzzles (day, habit, opening) values (?, ?, ?) on conflict do nothing";
            sql.update(
                    insert, day, chosen.secret().habit().text(), chosen.secret().opening());
        }
        return puzzle(day);
    }

    /** A player's tries, without any that were dropped. */
    PlayerTries triesOf(PlayerId player) {
        return triesOf(player, LocalDate.EPOCH);
    }

    PlayerTries triesOf(PlayerId player, LocalDate firstDay) {
        String query = TRIES + " where t.player_id = ? and t.day >= ? order by t.day desc";
        return new PlayerTries(sql.list(PuzzleTable::readTry, query, player, firstDay));
    }

    Optional<Try> find(MatchId id) {
        return sql.one(PuzzleTable::readTry, TRIES + " where t.match_id = ?", id);
    }

    void addTry(MatchId id, PlayerId player, LocalDate day, ZonedDateTime now) {
        sql.update("update matches set opponent = ? where id = ?", Try.MODE, id);
        String insert = "insert into puzzle_tries (match_id, player_id, day, utc_offset, late) values (?, ?, ?, ?, ?)";
        sql.update(insert, id, player, day, now.getOffset().getTotalSeconds(), Puzzle.isOverdue(day, 0, now) ? 1 : 0);
    }

    void markLate(MatchId id) {
        sql.update("update puzzle_tries set late = 1 where match_id = ?", id);
    }

    void drop(MatchId id) {
        sql.update("update puzzle_tries set player_id = null where match_id = ?", id);
    }

    void handOver(PlayersMerged merged) {
        sql.update("update puzzle_tries set player_id = ? where player_id = ?", merged.into(), merged.from());
    }

    void setResult(MatchId id, PuzzleResult result) {
        String update = "update puzzle_tries set result = ?, rounds = ?, wins = ? where match_id = ?";
        sql.update(update, result.kind(), result.rounds(), result.wins(), id);
    }

    void setResultToBeat(MatchId id, PuzzleResult result) {
        String update =
                "update puzzle_tries set result_to_beat = ?, rounds_to_beat = ?, wins_to_beat = ? where match_id = ?";
        sql.update(update, result.kind(), result.rounds(), result.wins(), id);
    }

    /** How those who finished the day on time did, one try left out. */
    Optional<DailySnapshot.Others> othersThan(Try own) {
        return sql.one(
                row -> new DailySnapshot.Others(row.number("players"), row.fraction("cracked"), row.fraction("mean")),
                """
                select count(*) as players, coalesce(avg(case when result = 'CRACKED' then 1 else 0 end), 0) as cracked,
                       coalesce(avg(case when result = 'CRACKED' then rounds end), 0) as mean
                from puzzle_tries
                where day = ? and result in ('CRACKED', 'NOT_CRACKED') and late = 0 and player_id is not null
                  and match_id <> ?""",
                own.day(),
                own.id());
    }

    private List<Puzzle> within(int days, LocalDate day) {
        String query = "select * from puzzles where day between ? and ?";
        return sql.list(PuzzleTable::readPuzzle, query, day.minusDays(days), day.plusDays(days));
    }

    private static Puzzle readPuzzle(Row row) {
        return new Puzzle(
                row.day("day"), new SecretHabit(Habit.parse(row.text("habit")), Weapon.valueOf(row.text("opening"))));
    }

    private static Try readTry(Row row) {
        return new Try(
                new MatchId(row.text("match_id")),
                row.day("day"),
                row.time("created_at"),
                ZoneOffset.ofTotalSeconds(row.number("utc_offset")),
                row.flag("late"),
                row.optional("player_id").isEmpty(),
                row.number("played"),
                PuzzleResult.read(row),
                PuzzleResult.read(row, "_to_beat"));
    }
}
