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

class PastPuzzlesTest extends PuzzleTest {
    @Test
    void aMissedDayHasTheHabitThatOthersMetAndOneTryThatCountsForNothing() {
        MatchId others = finish(friend, UTC);
        nextDay();
        score(player, 6, true);
        open("daily/past");
        assertThat(_find(find("past-days"), Anchor.class))
                .hasSize(30)
                .first()
                .extracting(Anchor::getHref)
                .isEqualTo("daily/" + today);

        open("daily/" + today);
        MatchId late = playOut(player, matchOnShow());
        tries.guess(player, late, 0);
        openSessionOf(player);
        open("daily/" + today);

        assertThat(matchOnShow()).isEqualTo(late);
        assertThat(read(player, late).board().recent())
                .isEqualTo(read(friend, others).board().recent());
        assertThat(text("late")).contains("late");
        assertThat(text("share-text")).contains("(late)");
        assertThat(read(player, late).ending().orElseThrow().record())
                .extracting(DailyRecord::played, DailyRecord::meanWins, DailyRecord::streak, DailyRecord::bestStreak)
                .containsExactly(1, 6.0, 1, 1);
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
    void aTuesdayThatNobodyPlayedOpensFourWeeksLateThoughTheDaysAroundItHadEverySingleRule() {
        LocalDate missed = today.plusWeeks(8).plusDays(1);
        Iterator<LocalDate> played = today.datesUntil(missed.plusWeeks(4))
                .filter(day -> day.getDayOfWeek().getValue() <= 2 && !day.equals(missed))
                .iterator();
        PuzzleHabits.SINGLE.forEach(habit -> jdbc.sql("insert into puzzles (day, habit, opening) values (?, ?, 'ROCK')")
                .params(played.next().toEpochDay(), habit.text())
                .update());
        clock.advance(Duration.ofDays(12 * 7 + 1));

        open("daily/" + missed);

        assertThat(hook("puzzle")).isEqualTo(missed.toString());
        assertThat(hook("state")).isEqualTo("choosing");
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

        assertThat(List.of(hook("puzzle"), hook("state")))
                .containsExactly(today.minusDays(30).toString(), "choosing");
    }

    @ParameterizedTest
    @CsvSource({"8, behind", "9, level", "10, ahead"})
    void aSharedLinkCarriesItsScoreToTheEndWhicheverWayTheFriendComesBack(int wins, String verdict) {
        open("daily?beat=" + score(friend, 9, true));
        assertThat(text("to-beat")).isEqualTo("The score to beat is 9–0");
        assertThat(find("to-beat").getElement().hasAttribute("data-verdict")).isFalse();

        score(player, matchOnShow(), wins, false);
        openSessionOf(player);
        open("daily");

        assertThat(find("to-beat").getElement().getAttribute("data-verdict")).isEqualTo(verdict);
        assertThat(text("to-beat")).contains(wins + "–0 to their 9–0");
    }

    @Test
    void someoneWhoHasPlayedSeesBothScoresAndTheSharerNoneToBeat() {
        MatchId own = score(player, 3, false);
        open("daily?beat=" + own);
        assertThat(isShown("to-beat")).isFalse();

        open("daily?beat=" + score(friend, 9, true));

        assertThat(matchOnShow()).isEqualTo(own);
        assertThat(text("to-beat")).contains("3–0", "9–0");
    }

    @Test
    void aResultFromTomorrowOffersToday() {
        open("daily?beat=" + finish(friend, ZoneOffset.ofHours(14)));

        assertThat(pageText()).contains("has not come yet", "Play today’s puzzle");
    }
}
