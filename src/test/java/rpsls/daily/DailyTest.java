package rpsls.daily;

import static com.github.mvysny.kaributesting.v10.LocatorJ._find;
import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rpsls.rules.Weapon.ROCK;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.dialog.Dialog;
import java.time.Duration;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.dao.DataAccessException;
import org.springframework.test.web.servlet.request.MockMvcRequestBuilders;
import rpsls.board.HabitWords;
import rpsls.match.MatchId;
import rpsls.match.Throw;
import rpsls.opponent.habit.Habit;
import rpsls.player.PlayerId;
import rpsls.rules.Sha256;
import rpsls.support.Race;
import rpsls.support.ViewTest;
import rpsls.text.Languages;

class DailyTest extends PuzzleTest {

    @Autowired
    DailyDriver daily;

    @Autowired
    Languages languages;

    @Test
    void fifteenSealedRoundsLeadToFourGuessesAndAnEndingThatIsThereAfterAReload() {
        open("daily");
        assertThat(hook("puzzle")).isEqualTo(today.toString());
        for (int round = 0; round < 15; round++) {
            String hash = find("seal").getElement().getAttribute("data-hash");
            click("rock");
            assertThat(Sha256.hex(find("seal").getElement().getAttribute("data-opened")))
                    .isEqualTo(hash);
        }
        assertThat(hook("state")).isEqualTo("guessing");
        assertThat(find("puzzle-rounds").getElement().getChildren())
                .hasSize(15)
                .allMatch(round -> round.hasAttribute("data-hands"));

        String habit = HabitWords.sentence(table.puzzle(today).habit());
        click(find("guesses")
                .getChildren()
                .filter(guess -> visibleText(guess.getElement()).equals(habit))
                .findAny()
                .orElseThrow()
                .getId()
                .orElseThrow());
        openSessionOf(player);
        open("daily");

        assertThat(text("result")).contains("You named it!", habit);
        assertThat(text("streak")).isEqualTo("1");
        assertThat(text("next-puzzle-in")).contains("The next puzzle comes in");
        assertThat(text("share-text"))
                .containsPattern("\n[✅➖❌]{15}\n")
                .contains("named the habit")
                .endsWith("/daily?beat=" + hook("match"))
                .doesNotContain("Rock", habit);
    }

    @Test
    void theSameThrowsMeetTheSameAnswersAndOnlyTheFirstGuessCounts() {
        MatchId mine = playOut(player, UTC);
        tries.guess(friend, mine, 1);
        tries.guess(player, mine, 0);
        tries.guess(player, mine, 1);

        assertThat(read(friend, playOut(friend, UTC)).board().recent())
                .isEqualTo(read(player, mine).board().recent());
        assertThat(table.find(mine).orElseThrow().guess())
                .contains(read(player, mine).guesses().get(0));
    }

    @Race
    @Test
    void tabsAndNodesThatOpenANewDayTogetherGetOneTryEachAndOnePuzzle() throws Exception {
        List<MatchId> opened = race(Stream.of(player, player, player, friend, friend)
                .<Callable<MatchId>>map(who -> () -> tries.open(who, UTC))
                .toList());

        assertThat(Set.copyOf(opened)).hasSize(2);
        assertThat(Stream.of(player, friend)
                        .map(who -> read(who, playOut(who, UTC)).board().recent())
                        .distinct())
                .hasSize(1);
    }

    @Test
    void storedPuzzlesDoNotRepeatWithinSixtyDays() {
        List<Habit> habits = new ArrayList<>();
        for (int day = 0; day <= 60; day++) {
            tries.open(player, UTC);
            habits.add(table.puzzle(today.plusDays(day)).habit());
            clock.advance(Duration.ofDays(1));
        }

        assertThat(habits).doesNotHaveDuplicates();
    }

    @Test
    void aPuzzleBegunBeforeMidnightIsFinishedAndThenLeadsToTheNext() {
        MatchId begun = tries.open(player, UTC);
        tries.play(player, new Throw(begun, 1, ROCK));
        clock.advance(Duration.ofHours(15));

        assertThat(finish(player, UTC)).isEqualTo(begun);
        assertThat(read(player, begun).ending().orElseThrow().untilNext()).isNegative();
        assertThat(streakAfterPlaying(UTC)).isEqualTo(2);
    }

    @Test
    void aMissedDayBreaksTheStreakAndTravellingWestGivesNoEarlierPuzzle() {
        streakAfterPlaying(UTC);
        clock.advance(Duration.ofDays(2));

        assertThat(streakAfterPlaying(UTC)).isOne();
        assertThat(read(player, tries.open(player, ZoneOffset.ofHours(-11))).day())
                .isEqualTo(today.plusDays(2));
    }

    @Test
    void travellingEastOverADateKeepsTheStreak() {
        streakAfterPlaying(ZoneOffset.ofHours(-11));
        clock.advance(Duration.ofHours(2));

        assertThat(streakAfterPlaying(ZoneOffset.ofHours(14))).isEqualTo(2);
        assertThat(table.triesOf(player).all())
                .extracting(Try::day)
                .containsExactly(today.plusDays(1), today.minusDays(1));
    }

    @Test
    void linkingADeviceJoinsTheStreaksAndGivesNoSecondTry() {
        streakAfterPlaying(UTC);
        clock.advance(Duration.ofDays(1));
        MatchId second = tries.open(player, UTC);
        tries.play(player, new Throw(second, 1, ROCK));
        MatchId first = finish(friend, UTC);

        devices.link(player, friend);

        assertThat(tries.open(player, UTC)).isEqualTo(first);
        assertThat(tries.play(player, new Throw(second, 2, ROCK))).isPresent();
        assertThat(read(player, first).ending().orElseThrow().record().streak()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"0, true", "1, true", "1, false", "15, true", "15, false"})
    void ofTwoTriesThatGotEquallyFarTheEarlierIsKeptAndPlaysOn(int rounds, boolean ownerFirst) {
        List<MatchId> both = (ownerFirst ? Stream.of(player, friend) : Stream.of(friend, player))
                .map(who -> daily.play(who, rounds))
                .toList();

        devices.link(player, friend);
        tries.guess(player, both.get(1), 0);

        assertThat(finish(player, UTC)).isEqualTo(both.get(0));
        assertThat(table.find(both.get(1)).orElseThrow().guess()).isEmpty();
    }

    @Test
    void ofTwoFinishedTriesTheDroppedOneIsNoOtherPlayerAndIsMarked() {
        MatchId kept = score(player, 9, true);
        MatchId dropped = score(friend, 3, true);

        devices.link(player, friend);

        assertThat(table.othersThan(table.find(kept).orElseThrow())
                        .orElseThrow()
                        .players())
                .isZero();
        open("stats");
        assertThat(text("past-matches"))
                .containsOnlyOnce("second try")
                .containsSubsequence("second try", "3 wins", "9 wins");
        open("matches/" + dropped);
        assertThat(pageText()).contains("second try, not counted");
    }

    @Test
    void theDatabaseTakesNoSecondTryAtADay() {
        tries.open(player, UTC);
        MatchId others = tries.open(friend, UTC);

        assertThatThrownBy(() -> jdbc.sql("update puzzle_tries set player_id = ? where match_id = ?")
                        .params(player.text(), others.text())
                        .update())
                .isInstanceOf(DataAccessException.class)
                .message()
                .containsIgnoringCase("unique");
    }

    @Test
    void theOthersAreShownOnceThereAreTwenty() {
        MatchId mine = finish(player, UTC);
        IntStream.range(0, 19).forEach(other -> finish(newPlayer(), UTC));
        assertThat(read(player, mine).ending().orElseThrow().others()).isEmpty();

        finish(friend, UTC);
        open("daily");

        assertThat(text("others")).startsWith("20 others won " + text("wins").replace(" of 15", ".0 rounds"));
    }

    @Test
    void aReplayShowsNoWeaponsWhileTheDayCanBePlayedAnywhereButToThoseWhoHaveFinished() {
        String replay = "matches/" + finish(friend, UTC);
        open(replay);
        assertThat(Stream.of("result-card", "withheld", "board").map(ViewTest::isShown))
                .containsExactly(true, true, false);

        finish(player, UTC);
        open("rules");
        open(replay);
        assertThat(isShown("board")).isTrue();

        clock.advance(Duration.ofDays(30).plusHours(25));
        assertThat(reader.couldStillPlay(PlayerId.NOBODY, today)).isTrue();
        clock.advance(Duration.ofHours(1));
        assertThat(reader.couldStillPlay(PlayerId.NOBODY, today)).isFalse();
    }

    @Test
    void itLeavesSoloPlayAndTheTellsAloneAndIsExportedAndForgotten() throws Exception {
        Optional<MatchId> solo = soloDriver.current(player);
        MatchId daily = finish(player, UTC);

        open("stats");
        assertThat(text("past-matches")).contains("Daily puzzle");
        assertThat(isShown("tells")).isFalse();
        assertThat(soloDriver.current(player)).isEqualTo(solo);
        open("?opponent=mind-reader");
        click("rock");
        assertThat(text("forecast")).doesNotContain("you played it", "With earlier");
        assertThat(request(player, MockMvcRequestBuilders.get("/stats/export"))
                        .getContentAsString()
                        .lines())
                .filteredOn(line -> line.contains(",daily," + daily))
                .hasSize(15);

        forgetMe(player);
        assertThat(exists("puzzle_tries", "match_id", daily)).isFalse();
    }

    @Test
    void anOpenTabFollowsTheBrowsersDayAndKeepsNoHookOfYesterday() {
        finish(player, UTC);
        open("daily");
        Component streak = find("streak");
        assertThat(isShown("next-puzzle")).isFalse();

        sendHeader("Rpsls-Utc-Offset", "840");
        report("tab-return");
        tap("next-puzzle");

        assertThat(hook("puzzle")).isEqualTo(today.plusDays(1).toString());
        assertThat(streak.isAttached()).isFalse();
    }

    @Test
    void readingThePageOnANewDayStoresNothingAndComingBackToItOpensThatDay() {
        open("daily");
        MatchId unbegun = matchOnShow();
        nextDay();

        _get(DailyView.class).read();
        assertThat(table.triesOf(player).all()).extracting(Try::id).containsExactly(unbegun);

        report("tab-return");
        assertThat(hook("puzzle")).isEqualTo(today.plusDays(1).toString());
    }

    @Test
    void aThrowInATryThatLinkingHasDroppedIsRefusedAndLeadsToTheKeptOne() {
        open("daily");
        click("rock");
        MatchId kept = daily.play(friend, 3);
        devices.link(player, friend);

        click("rock");

        assertThat(notices()).hasSize(1);
        assertThat(matchOnShow()).isEqualTo(kept);
        assertThat(hook("rounds")).isEqualTo("3");
    }

    @Test
    void aGuessAfterAnotherTabsIsToldThatItCameTooLate() {
        MatchId id = playOut(player, UTC);
        open("daily");
        tries.guess(player, id, 0);

        click("guess-2");

        assertThat(notices()).singleElement().asString().startsWith("Too late");
        assertThat(hook("state")).isEqualTo("finished");
    }

    @Test
    void aRecoveryLinkIsOfferedOnceWhenAStreakReachesAWeek() {
        List<Integer> offeredOn = new ArrayList<>();
        for (int day = 1; day <= 8; day++) {
            finish(player, UTC);
            openSessionOf(player);
            buildFirstScreen(DailyView.class);
            open("daily");
            report("tab-return");
            if (isShown("recovery-offer")) {
                offeredOn.add(day);
            }
            nextDay();
        }

        assertThat(offeredOn).containsExactly(7);
    }

    @Test
    void theGuessThatMakesAStreakOfAWeekBringsTheOfferOfARecoveryLink() {
        for (int day = 1; day < 7; day++) {
            finish(player, UTC);
            nextDay();
        }
        playOut(player, UTC);
        open("daily");

        click("guess-1");

        assertThat(isShown("recovery-offer")).isTrue();
    }

    @Test
    void theHelpShowsUntilTheVeryFirstThrowAndThenStaysWithinReach() {
        open("daily");
        assertThat(text("first-help")).contains("To test it");
        click("rock");
        assertThat(isShown("first-help")).isFalse();

        open("daily/" + today.minusDays(1));
        assertThat(isShown("first-help")).isFalse();
        tap("help");
        assertThat(visibleText(_get(Dialog.class).getElement())).contains("To test it");
    }

    @Test
    void theToolbarHasADotUntilTodaysPuzzleIsDone() {
        playOut(player, UTC);
        open("daily");
        assertThat(_find(DailyDot.class)).hasSize(1);

        click("guess-1");
        assertThat(_find(DailyDot.class)).isEmpty();
        openSessionOf(player);
        assertThat(_find(DailyDot.class)).isEmpty();

        nextDay();
        report("tab-return");
        assertThat(_find(DailyDot.class)).hasSize(1);
    }

    @Test
    void everyHabitHasASentenceOfItsOwnInEveryLanguage() {
        for (Locale language : languages.all()) {
            UI.getCurrent().setLocale(language);
            assertThat(Stream.concat(PuzzleHabits.SINGLE.stream(), PuzzleHabits.JOINED.stream())
                            .map(HabitWords::sentence))
                    .doesNotHaveDuplicates()
                    .allMatch(sentence -> sentence.matches("[^{}]+\\."));
        }
    }

    private int streakAfterPlaying(ZoneId zone) {
        return reader.read(player, finish(player, zone), zone)
                .orElseThrow()
                .ending()
                .orElseThrow()
                .record()
                .streak();
    }
}
