package rpsls.daily;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import rpsls.match.MatchId;
import rpsls.player.PlayerId;
import rpsls.rules.Score;
import rpsls.rules.Weapon;
import rpsls.storage.Columns;

/** The SQL for puzzles and tries. */
@Component
record PuzzleTable(JdbcClient jdbc, RandomGenerator random) {
    private static final String TRIES =
            "select t.*, m.created_at, m.rounds, m.host_wins, m.guest_wins from matches m join puzzle_tries t on t.match_id = m.id where m.mode = 'DAILY' and ";

    Puzzle puzzle(LocalDate day) {
        return between(day, day).get(0);
    }

    /** Draws the day's puzzle, unless it has one. It needs a transaction. */
    Puzzle drawIfNew(LocalDate day) {
        if (between(day, day).isEmpty()) {
            jdbc.sql("update puzzle_draws set made = made + 1").update();
            Puzzle drawn = PuzzleHabits.draw(
                    day, between(day.minusDays(PuzzleHabits.REST_DAYS), day.plusDays(PuzzleHabits.REST_DAYS)), random);
            jdbc.sql("insert into puzzles (day, habit, opening) values (?, ?, ?) on conflict do nothing")
                    .params(
                            day.toEpochDay(),
                            drawn.habit().text(),
                            drawn.opening().name())
                    .update();
        }
        return puzzle(day);
    }

    /** Without those that were stopped when two browsers were linked. */
    PlayerTries triesOf(PlayerId player) {
        return triesOf(player, Instant.EPOCH);
    }

    PlayerTries triesOf(PlayerId player, Instant openedSince) {
        return PlayerTries.of(jdbc.sql(TRIES + "m.host_id = ? and m.created_at >= ? and m.status <> 'ABANDONED'")
                .params(player.hash(), Columns.micros(openedSince))
                .query((row, index) -> read(row))
                .list());
    }

    Optional<Try> find(MatchId id) {
        return jdbc.sql(TRIES + "m.id = ?")
                .param(id.text())
                .query((row, index) -> read(row))
                .optional();
    }

    void addTry(MatchId id, LocalDate day, ZonedDateTime now) {
        jdbc.sql("update matches set opponent = ? where id = ?")
                .params(Try.MODE, id.text())
                .update();
        jdbc.sql("insert into puzzle_tries (match_id, day, utc_offset, late) values (?, ?, ?, ?)")
                .params(
                        id.text(),
                        day.toEpochDay(),
                        now.getOffset().getTotalSeconds(),
                        day.isBefore(now.toLocalDate()) ? 1 : 0)
                .update();
    }

    void setScoreToBeat(MatchId id, Score score) {
        jdbc.sql("update puzzle_tries set wins_to_beat = ?, losses_to_beat = ? where match_id = ?")
                .params(score.hostWins(), score.guestWins(), id.text())
                .update();
    }

    /** Only the first guess counts. */
    void setGuess(MatchId id, PuzzleHabit guess, boolean right, int wins) {
        jdbc.sql("update puzzle_tries set guess = ?, named = ?, wins = ? where match_id = ? and guess is null")
                .params(guess.text(), right ? 1 : 0, wins, id.text())
                .update();
    }

    /** How those who have guessed on the day did, one try left out. */
    DailySnapshot.Others othersThan(Try own) {
        return jdbc.sql("""
                select count(*) as players, avg(wins) as wins, avg(named) as named
                from puzzle_tries where day = ? and named is not null and late = 0 and match_id <> ?""")
                .params(own.day().toEpochDay(), own.id().text())
                .query((row, index) ->
                        new DailySnapshot.Others(row.getInt("players"), row.getDouble("wins"), row.getDouble("named")))
                .single();
    }

    private List<Puzzle> between(LocalDate first, LocalDate last) {
        return jdbc.sql("select * from puzzles where day between ? and ?")
                .params(first.toEpochDay(), last.toEpochDay())
                .query((row, index) -> new Puzzle(
                        LocalDate.ofEpochDay(row.getLong("day")),
                        PuzzleHabit.parse(row.getString("habit")),
                        Weapon.valueOf(row.getString("opening"))))
                .list();
    }

    private static Try read(ResultSet row) throws SQLException {
        return new Try(
                new MatchId(row.getString("match_id")),
                LocalDate.ofEpochDay(row.getLong("day")),
                Columns.instant(row, "created_at"),
                ZoneOffset.ofTotalSeconds(row.getInt("utc_offset")),
                row.getInt("late") == 1,
                new Score(row.getInt("rounds"), row.getInt("host_wins"), row.getInt("guest_wins")),
                Optional.ofNullable(Columns.nullable(row, "guess", PuzzleHabit::parse)),
                row.getInt("named") == 1,
                row.getString("wins_to_beat") == null
                        ? Optional.empty()
                        : Optional.of(
                                new Score(Puzzle.ROUNDS, row.getInt("wins_to_beat"), row.getInt("losses_to_beat"))));
    }
}
