package rpsls.daily;

import static com.github.mvysny.kaributesting.v10.LocatorJ._find;
import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rpsls.rules.Weapon.ROCK;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Anchor;
import java.time.Duration;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.dao.DataAccessException;
import org.springframework.test.web.servlet.request.MockMvcRequestBuilders;
import rpsls.board.HabitWords;
import rpsls.match.MatchId;
import rpsls.match.Throw;
import rpsls.player.PlayerId;
import rpsls.rules.Sha256;
import rpsls.support.Race;
import rpsls.support.ViewTest;

class DailyTest extends PuzzleTest {

    @Autowired
    DailyDriver daily;

    @Test
    void fiveSealedWinsInARowLeadToAnEndingThatIsThereAfterAReload() {
        open("daily");
        assertThat(hook("puzzle")).isEqualTo(today.toString());
        for (int round = 1; round <= 7; round++) {
            assertThat(isShown("habit")).isFalse();
            String hash = find("seal").getElement().getAttribute("data-hash");
            click((round > 2 ? winnerIn(matchOnShow()) : sealedIn(matchOnShow())).slug());
            assertThat(Sha256.hex(find("seal").getElement().getAttribute("data-opened")))
                    .isEqualTo(hash);
        }
        assertThat(hook("cracked")).isEqualTo("7");

        openSessionOf(player);
        open("daily");

        assertThat(text("result")).startsWith("Cracked in 7");
        assertThat(text("habit"))
                .isEqualTo(HabitWords.sentence(table.puzzle(today).secret().habit()));
        assertThat(text("streak")).isEqualTo("1");
        assertThat(text("share-text").lines())
                .satisfiesExactly(
                        line -> assertThat(line).endsWith(PuzzleWords.date(today)),
                        line -> assertThat(line).isEqualTo("Cracked in 7"),
                        line -> assertThat(line).isEqualTo("🟨🟨🟩🟩🟩"),
                        line -> assertThat(line).isEqualTo("🟩🟩"),
                        line -> assertThat(line).endsWith("/daily?beat=" + hook("match")));
    }

    @Test
    void theSameThrowsMeetTheSameAnswers() {
        assertThat(read(friend, finish(friend, UTC)).board().recent())
                .isEqualTo(read(player, finish(player, UTC)).board().recent());
    }

    @Test
    void theRecordSpreadsTheResultsWithThisOneMarkedAndAMissKeepsTheStreak() {
        for (int round : List.of(5, 6, NEVER, 20, 13)) {
            crack(player, round);
            nextDay();
        }
        crack(player, 9);

        open("daily");

        assertThat(text("daily-record")).contains("6Played", "5Cracked", "6Days in a row");
        Document spread = Jsoup.parse(find("spread").getElement().getProperty("innerHTML"));
        assertThat(spread.select("span").eachText())
                .containsExactly("5–6", "7–8", "9–10", "11–12", "13–15", "16–20", "Missed");
        assertThat(spread.select("b").eachText()).containsExactly("2", "0", "1", "0", "1", "1", "1");
        assertThat(spread.select("[aria-current=true] span").eachText()).containsExactly("9–10");
    }

    @Test
    void aDayOfTheRecordsWeekIsNamedByWhatItShows() {
        crack(player, 9);

        open("daily");

        Anchor monday = _get(find("daily-record"), Anchor.class, spec -> spec.withAttribute("href", "daily/" + today));
        assertThat(monday.getAriaLabel()).isEmpty();
        assertThat(visibleText(monday.getElement())).isEqualTo("Mon9Cracked in 9");
    }

    @Race
    @Test
    void tabsAndNodesThatOpenANewDayTogetherGetOneTryEachAndOnePuzzle() throws Exception {
        List<MatchId> opened = race(Stream.of(player, player, player, friend, friend)
                .<Callable<MatchId>>map(who -> () -> tries.open(who, UTC))
                .toList());

        assertThat(Set.copyOf(opened)).hasSize(2);
        assertThat(Stream.of(player, friend)
                        .map(who -> read(who, finish(who, UTC)).board().recent())
                        .distinct())
                .hasSize(1);
    }

    @Test
    void aStoredPuzzleIsNotRepeatedOnTheNextDay() {
        for (int day = 0; day < 28; day++) {
            tries.open(player, UTC);
            nextDay();
        }

        assertThat(today.datesUntil(today.plusDays(27)))
                .allSatisfy(day -> assertThat(table.puzzle(day).secret().habit())
                        .isNotEqualTo(table.puzzle(day.plusDays(1)).secret().habit()));
    }

    @Test
    void aPuzzleBegunBeforeMidnightIsOnTimeInTheHourAfterAndThenLeadsToTheNext() {
        MatchId begun = daily.play(player, 1);
        goTo(1, "00:59");

        assertThat(finish(player, UTC)).isEqualTo(begun);
        assertThat(read(player, begun).late()).isFalse();
        assertThat(read(player, begun).untilNext()).isEmpty();
        assertThat(streakAfterPlaying(UTC)).isEqualTo(2);
    }

    @Test
    void afterThatHourTodaysPuzzleIsTheNewDays() {
        daily.play(player, 1);
        goTo(1, "01:00");

        open("daily");

        assertThat(hook("puzzle")).isEqualTo(today.plusDays(1).toString());
    }

    @Test
    void aTabInViewOverMidnightFollowsTheDay() {
        goTo(0, "23:59");
        open("daily");
        assertThat(UI.getCurrent().getPollInterval()).isBetween(1, 60_000);

        goTo(1, "00:00");
        pulse();

        assertThat(hook("puzzle")).isEqualTo(today.plusDays(1).toString());
    }

    @Test
    void aFirstThrowJustAfterMidnightDoesNotBeginYesterdaysPuzzle() {
        goTo(0, "23:59");
        open("daily");
        goTo(1, "00:00");

        click("rock");

        assertThat(notices()).singleElement().asString().startsWith("Too late");
        assertThat(hook("puzzle")).isEqualTo(today.plusDays(1).toString());
        assertThat(table.triesOf(player).on(today)).isEmpty();
    }

    @Test
    void theCountdownRunsWithoutRebuildingTheEndingAndEndsInTheNextPuzzle() {
        finish(player, UTC);
        goTo(0, "22:30");
        open("daily");
        Component record = find("daily-record");
        assertThat(text("next-puzzle-in")).isEqualTo("Next puzzle in 1 h 30 min");

        goTo(0, "23:59");
        pulse();
        assertThat(text("next-puzzle-in")).isEqualTo("Next puzzle in 0 h 1 min");
        assertThat(find("daily-record")).isSameAs(record);

        goTo(1, "00:00");
        pulse();
        assertThat(isShown("next-puzzle-in")).isFalse();
        assertThat(isShown("next-puzzle")).isTrue();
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
        tries.play(player, UTC, new Throw(second, 1, ROCK));
        MatchId first = finish(friend, UTC);

        devices.link(player, friend);

        assertThat(tries.open(player, UTC)).isEqualTo(first);
        assertThat(tries.play(player, UTC, new Throw(second, 2, ROCK))).isPresent();
        assertThat(read(player, first).ending().orElseThrow().record().streak()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"0, true", "1, true", "1, false", "20, true", "20, false"})
    void ofTwoTriesThatGotEquallyFarTheEarlierIsKeptAndPlaysOn(int rounds, boolean ownerFirst) {
        List<MatchId> both = (ownerFirst ? Stream.of(player, friend) : Stream.of(friend, player))
                .map(who -> daily.play(who, rounds))
                .toList();

        devices.link(player, friend);

        assertThat(finish(player, UTC)).isEqualTo(both.get(0));
        assertThat(table.find(both.get(1)).orElseThrow().dropped()).isTrue();
    }

    @Test
    void ofTwoFinishedTriesTheDroppedOneIsNoOtherPlayerAndIsMarked() {
        MatchId kept = crack(player, 6);
        MatchId dropped = crack(friend, 9);

        devices.link(player, friend);

        assertThat(table.othersThan(table.find(kept).orElseThrow())
                        .orElseThrow()
                        .players())
                .isZero();
        open("stats");
        assertThat(text("past-matches"))
                .containsOnlyOnce("second try")
                .containsSubsequence("second try", "Cracked in 9", "Cracked in 6");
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
        IntStream.range(0, 19).forEach(other -> crack(newPlayer(), other < 5 ? 5 : other < 10 ? 9 : NEVER));
        assertThat(read(player, mine).ending().orElseThrow().others()).isEmpty();

        finish(friend, UTC);
        open("daily");

        assertThat(text("others")).isEqualTo("50% of 20 others cracked it, in 7 on average.");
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
        MatchId daily = crack(player, 15);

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
    void theThrowThatMakesAStreakOfAWeekBringsTheOfferOfARecoveryLink() {
        for (int day = 1; day < 7; day++) {
            finish(player, UTC);
            nextDay();
        }
        open("daily");

        winFiveOnThePage();

        assertThat(isShown("recovery-offer")).isTrue();
    }

    @Test
    void aNewcomerGetsOneSentenceAndTheLadderUntilTheirVeryFirstThrow() {
        open("daily");
        assertThat(text("result")).contains("win five in a row");
        assertThat(((Anchor) find("practise")).getHref()).isEqualTo("ladder");

        click("rock");
        assertThat(isShown("practise")).isFalse();
        open("daily/" + today.minusDays(1));
        assertThat(isShown("practise")).isFalse();
    }

    @Test
    void theToolbarHasADotUntilTodaysPuzzleIsDone() {
        open("daily");
        assertThat(_find(DailyDot.class)).hasSize(1);

        winFiveOnThePage();
        assertThat(_find(DailyDot.class)).isEmpty();
        openSessionOf(player);
        assertThat(_find(DailyDot.class)).isEmpty();

        nextDay();
        report("tab-return");
        assertThat(_find(DailyDot.class)).hasSize(1);
    }

    private void winFiveOnThePage() {
        IntStream.range(0, 5).forEach(win -> click(winnerIn(matchOnShow()).slug()));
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
