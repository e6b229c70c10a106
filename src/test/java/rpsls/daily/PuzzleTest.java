package rpsls.daily;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.ROCK;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.beans.factory.annotation.Autowired;
import rpsls.devices.DevicesDriver;
import rpsls.match.MatchId;
import rpsls.match.Throw;
import rpsls.player.PlayerId;
import rpsls.rules.Weapon;
import rpsls.support.HistoryTest;

/** The base of the puzzle's tests. Each has weeks of its own, and starts on a Monday at ten in the morning. */
public abstract class PuzzleTest extends HistoryTest {
    protected static final ZoneId UTC = ZoneOffset.UTC;

    @Autowired
    Tries tries;

    @Autowired
    TryReader reader;

    @Autowired
    PuzzleTable table;

    @Autowired
    protected DevicesDriver devices;

    protected LocalDate today;

    @BeforeEach
    protected void goToANewWeek() {
        today = LocalDate.ofInstant(clock.instant(), UTC).plusWeeks(7).with(DayOfWeek.MONDAY);
        clock.advance(Duration.between(clock.instant(), today.atTime(10, 0).atZone(UTC)));
    }

    protected MatchId openTry(PlayerId who, ZoneId zone) {
        return tries.open(who, zone);
    }

    protected MatchId openTry(PlayerId who, LocalDate day) {
        return tries.open(who, UTC, day);
    }

    MatchId playOut(PlayerId who, ZoneId zone) {
        return playOut(who, tries.open(who, zone));
    }

    MatchId playOut(PlayerId who, MatchId id) {
        for (int round = read(who, id).board().openRound(); round <= 15; round++) {
            assertThat(tries.play(who, new Throw(id, round, ROCK))).isEmpty();
        }
        return id;
    }

    MatchId finish(PlayerId who, ZoneId zone) {
        MatchId id = playOut(who, zone);
        tries.guess(who, id, 0);
        return id;
    }

    /** Wins the first so many rounds and draws the rest, by looking at the sealed move, and guesses right or wrong. */
    protected MatchId score(PlayerId who, MatchId id, int wins, boolean named) {
        for (int round = 1; round <= 15; round++) {
            Weapon its = Weapon.valueOf(jdbc.sql("select pending_weapon from matches where id = ?")
                    .param(id.text())
                    .query(String.class)
                    .single());
            tries.play(who, new Throw(id, round, Puzzle.VARIANT.at(its.position() + (round <= wins ? 1 : 0))));
        }
        DailySnapshot daily = read(who, id);
        tries.guess(who, id, (daily.guesses().indexOf(table.puzzle(daily.day()).habit()) + (named ? 0 : 1)) % 4);
        return id;
    }

    protected MatchId score(PlayerId who, int wins, boolean named) {
        return score(who, tries.open(who, UTC), wins, named);
    }

    DailySnapshot read(PlayerId who, MatchId id) {
        return reader.read(who, id, UTC).orElseThrow();
    }

    protected void nextDay() {
        clock.advance(Duration.ofDays(1));
    }
}
