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
import rpsls.player.PlayerId;
import rpsls.player.PlayersMerged;
import rpsls.rules.Score;
import rpsls.rules.Weapon;
import rpsls.storage.Row;
import rpsls.storage.Sql;

/** The SQL for puzzles and tries. */
@Component
class PuzzleTable {
    private static final String TRIES = """
            select t.*, m.created_at, m.rounds, m.host_wins, m.guest_wins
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
            Puzzle chosen = PuzzleHabits.choose(day, within(PuzzleHabits.REST_DAYS, day), random);
            String insert = "insert into puzzles (day, habit, opening) values (?, ?, ?) on conflict do nothing";
            sql.update(insert, day, chosen.habit().text(), chosen.opening());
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
        sql.update(insert, id, player, day, now.getOffset().getTotalSeconds(), day.isBefore(now.toLocalDate()) ? 1 : 0);
    }

    void drop(MatchId id) {
        sql.update("update puzzle_tries set player_id = null where match_id = ?", id);
    }

    void handOver(PlayersMerged merged) {
        sql.update("update puzzle_tries set player_id = ? where player_id = ?", merged.into(), merged.from());
    }

    void setScoreToBeat(MatchId id, Score score) {
        String update = "update puzzle_tries set wins_to_beat = ?, losses_to_beat = ? where match_id = ?";
        sql.update(update, score.hostWins(), score.guestWins(), id);
    }

    /** Stores a try's guess, and returns whether it was the first. No later one is stored. */
    boolean setGuess(MatchId id, Habit guess, boolean right, int wins) {
        String update = "update puzzle_tries set guess = ?, named = ?, wins = ? where match_id = ? and guess is null";
        return sql.update(update, guess.text(), right ? 1 : 0, wins, id) > 0;
    }

    /** How those who have guessed on the day did, one try left out. */
    Optional<DailySnapshot.Others> othersThan(Try own) {
        return sql.one(
                row -> new DailySnapshot.Others(row.number("players"), row.fraction("wins"), row.fraction("named")),
                """
                select count(*) as players, coalesce(avg(wins), 0) as wins, coalesce(avg(named), 0) as named
                from puzzle_tries
                where day = ? and named is not null and late = 0 and player_id is not null and match_id <> ?""",
                own.day(),
                own.id());
    }

    private List<Puzzle> within(int days, LocalDate day) {
        String query = "select * from puzzles where day between ? and ?";
        return sql.list(PuzzleTable::readPuzzle, query, day.minusDays(days), day.plusDays(days));
    }

    private static Puzzle readPuzzle(Row row) {
        return new Puzzle(row.day("day"), Habit.parse(row.text("habit")), Weapon.valueOf(row.text("opening")));
    }

    private static Try readTry(Row row) {
        return new Try(
                new MatchId(row.text("match_id")),
                row.day("day"),
                row.time("created_at"),
                ZoneOffset.ofTotalSeconds(row.number("utc_offset")),
                row.flag("late"),
                row.optional("player_id").isEmpty(),
                new Score(row.number("rounds"), row.number("host_wins"), row.number("guest_wins")),
                row.optional("guess").map(Habit::parse),
                row.optionalNumber("named").equals(Optional.of(1)),
                row.optionalNumber("wins_to_beat")
                        .map(wins -> new Score(Puzzle.ROUNDS, wins, row.number("losses_to_beat"))));
    }
}
