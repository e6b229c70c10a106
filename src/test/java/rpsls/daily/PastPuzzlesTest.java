package rpsls.daily;

import static com.github.mvysny.kaributesting.v10.LocatorJ._find;
import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.html.Anchor;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rpsls.match.MatchId;
import rpsls.match.Throw;
import rpsls.rules.Weapon;

class PastPuzzlesTest extends PuzzleTest {
    @Test
    void aMissedDayHasTheHabitThatOthersMetAndOneTryThatCountsForNothing() {
        MatchId others = finish(friend, UTC);
        nextDay();
        crack(player, 6);
        open("daily/past");
        assertThat(_find(find("past-days"), Anchor.class))
                .hasSize(30)
                .first()
                .extracting(Anchor::getHref)
                .isEqualTo("daily/" + today);

        open("daily/" + today);
        MatchId late = finish(player, UTC, matchOnShow());
        openSessionOf(player);
        open("daily/" + today);

        assertThat(matchOnShow()).isEqualTo(late);
        assertThat(read(player, late).board().recent())
                .isEqualTo(read(friend, others).board().recent());
        assertThat(text("late")).contains("late");
        assertThat(text("share-text")).contains("(late)");
        assertThat(read(player, late).ending().orElseThrow().record())
                .extracting(DailyRecord::played, DailyRecord::results, DailyRecord::streak, DailyRecord::bestStreak)
                .containsExactly(1, List.of(new PuzzleResult(PuzzleResult.Kind.CRACKED, 6, 5)), 1, 1);
        assertThat(table.othersThan(table.find(others).orElseThrow())
                        .orElseThrow()
                        .players())
                .isZero();
        open("daily");
        assertThat(hook("puzzle")).isEqualTo(today.plusDays(1).toString());
        open("stats");
        assertThat(text("past-matches")).containsOnlyOnce("(late)");
    }

    @Test
    void aTuesdayThatNobodyPlayedOpensFourWeeksLateThoughTheDaysAroundItHadEveryHabitThatItCanHave() {
        LocalDate missed = today.plusWeeks(8).plusDays(1);
        Iterator<LocalDate> played = today.datesUntil(missed.plusWeeks(8))
                .filter(day -> !day.equals(missed))
                .iterator();
        PuzzleHabits.kindsOn(missed.getDayOfWeek()).stream()
                .flatMap(kind -> kind.habits().stream())
                .forEach(habit -> jdbc.sql("insert into puzzles (day, habit, opening) values (?, ?, 'ROCK')")
                        .params(played.next().toEpochDay(), habit.text())
                        .update());
        clock.advance(Duration.ofDays(12 * 7 + 1));

        open("daily/" + missed);

        assertThat(hook("puzzle")).isEqualTo(missed.toString());
        assertThat(hook("state")).isEqualTo("choosing");
        goTo(17 * 7, "10:00"); // Past the days that were filled, for the next test.
    }

    @Test
    void theListTellsAPuzzleThatIsHalfPlayedFromOneThatWasOnlyOpened() {
        tries.play(player, UTC, new Throw(tries.open(player, UTC), 1, Weapon.ROCK));
        nextDay();
        tries.open(player, UTC);
        nextDay();

        open("daily/past");

        List<Anchor> days = _find(find("past-days"), Anchor.class);
        assertThat(days.get(0).getElement().getTextRecursively()).endsWith("Play");
        assertThat(days.get(1).getElement().getTextRecursively()).endsWith("Play on");
    }

    @Test
    void aPuzzleThatIsBegunOnItsDayAndFinishedTheNextWeekIsLateAndMendsNoStreak() {
        tries.play(player, UTC, new Throw(tries.open(player, UTC), 1, Weapon.ROCK));
        nextDay();
        crack(player, 9);
        goTo(8, "10:00");

        open("daily/" + today);
        assertThat(hook("late")).isNotNull();
        MatchId late = crack(player, UTC, matchOnShow(), 8);

        assertThat(read(player, late).late()).isTrue();
        assertThat(read(player, late).ending().orElseThrow().record())
                .extracting(DailyRecord::played, DailyRecord::bestStreak)
                .containsExactly(1, 1);
    }

    @Test
    void aPuzzleThatWasOnlyOpenedOnItsDayIsLateWhenItIsBegunAfterIt() {
        tries.open(player, UTC);
        nextDay();

        assertThat(read(player, tries.open(player, UTC, today)).late()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"1, has not come yet", "-31, has closed", "36500, has not come yet"})
    void aDateOutOfRangeSaysSoAndChoosesNoPuzzle(int days, String words) {
        open("daily/" + today.plusDays(days));

        assertThat(pageText()).contains(words, "Play today’s puzzle");
        assertThat(jdbc.sql("select day from puzzles").query(Long.class).list())
                .doesNotContain(today.plusDays(days).toEpochDay());
    }

    @ParameterizedTest
    @ValueSource(strings = {"daily/2026-02-30", "daily/yesterday", "daily?beat=nosuchresult"})
    void aLinkThatNamesNoPuzzleSaysSo(String address) {
        open(address);

        assertThat(pageText()).contains("There is no such puzzle", "Play today’s puzzle");
    }

    @Test
    void theThirtiethDayBackIsChosenWhenItIsFirstOpened() {
        open("daily/" + today.minusDays(30));

        assertThat(hook("puzzle")).isEqualTo(today.minusDays(30).toString());
        assertThat(hook("state")).isEqualTo("choosing");
    }

    @ParameterizedTest
    @CsvSource({"9, 10, behind", "9, 9, level", "9, 8, ahead", "20, 99, behind", "99, 20, ahead", "99, 99, level"})
    void aSharedLinkCarriesItsResultToTheEndWhicheverWayTheFriendComesBack(int theirs, int own, String verdict) {
        String shared = theirs == NEVER ? "Not cracked" : "Cracked in " + theirs;
        open("daily?beat=" + crack(friend, theirs));
        assertThat(text("to-beat")).endsWith(shared);
        assertThat(find("to-beat").getElement().hasAttribute("data-verdict")).isFalse();

        crack(player, UTC, matchOnShow(), own);
        openSessionOf(player);
        open("daily");

        assertThat(find("to-beat").getElement().getAttribute("data-verdict")).isEqualTo(verdict);
        assertThat(text("to-beat")).endsWith(shared);
    }

    @Test
    void someoneWhoHasPlayedSeesBothScoresAndTheSharerNoneToBeat() {
        MatchId own = crack(player, 12);
        open("daily?beat=" + own);
        assertThat(isShown("to-beat")).isFalse();

        open("daily?beat=" + crack(friend, 9));

        assertThat(matchOnShow()).isEqualTo(own);
        assertThat(text("result")).startsWith("Cracked in 12");
        assertThat(text("to-beat")).isEqualTo("Your friend did better: Cracked in 9");
    }

    @Test
    void aResultFromTomorrowOffersToday() {
        open("daily?beat=" + finish(friend, ZoneOffset.ofHours(14)));

        assertThat(pageText()).contains("has not come yet", "Play today’s puzzle");
    }
}
