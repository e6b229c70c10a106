package rpsls.daily;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.ROCK;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.beans.factory.annotation.Autowired;
import rpsls.devices.DevicesDriver;
import rpsls.match.MatchId;
import rpsls.match.Throw;
import rpsls.opponent.habit.SecretHabit;
import rpsls.player.PlayerId;
import rpsls.rules.Weapon;
import rpsls.support.HistoryTest;

/** The base of the puzzle's tests. Each has weeks of its own, and starts on a Monday at ten in the morning. */
public abstract class PuzzleTest extends HistoryTest {
    protected static final ZoneId UTC = ZoneOffset.UTC;

    /** A round so late that a try which aims for it is not cracked. */
    protected static final int NEVER = 99;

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

    /** Throws Rock to the end of the current try, which never cracks it. */
    MatchId finish(PlayerId who, ZoneId zone) {
        return finish(who, zone, tries.open(who, zone));
    }

    MatchId finish(PlayerId who, ZoneId zone, MatchId id) {
        for (int round = read(who, id).board().openRound(); !reader.isFinished(id); round++) {
            assertThat(tries.play(who, zone, new Throw(id, round, ROCK))).isEmpty();
        }
        return id;
    }

    /** Draws until it is time to win five that end in that round, by looking at the sealed move. */
    protected MatchId crack(PlayerId who, ZoneId zone, MatchId id, int inRound) {
        for (int round = read(who, id).board().openRound(); !reader.isFinished(id); round++) {
            assertThat(tries.play(who, zone, new Throw(id, round, round > inRound - 5 ? winnerIn(id) : sealedIn(id))))
                    .isEmpty();
        }
        return id;
    }

    protected MatchId crack(PlayerId who, int inRound) {
        return crack(who, UTC, tries.open(who, UTC), inRound);
    }

    Weapon winnerIn(MatchId id) {
        return SecretHabit.VARIANT.at(sealedIn(id).position() + 1);
    }

    Weapon sealedIn(MatchId id) {
        return Weapon.valueOf(jdbc.sql("select pending_weapon from matches where id = ?")
                .param(id.text())
                .query(String.class)
                .single());
    }

    /** Moves the clock to a time of day, so many days after the test's Monday. */
    protected void goTo(int days, String time) {
        clock.advance(Duration.between(
                clock.instant(),
                today.plusDays(days).atTime(LocalTime.parse(time)).atZone(UTC)));
    }

    DailySnapshot read(PlayerId who, MatchId id) {
        return reader.read(who, id, UTC).orElseThrow();
    }

    protected void nextDay() {
        clock.advance(Duration.ofDays(1));
    }
}
