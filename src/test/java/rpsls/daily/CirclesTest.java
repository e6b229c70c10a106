package rpsls.daily;

import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import rpsls.player.Name;
import rpsls.player.PlayerId;
import rpsls.storage.Sweeper;

class CirclesTest extends PuzzleTest {
    @Autowired
    Circles circles;

    @Autowired
    CircleReader circleReader;

    @Autowired
    Sweeper sweeper;

    @Test
    void aFortnightOfFourPlayersAddsUpWeekByWeek() {
        PlayerId weekdays = named("Bo");
        PlayerId inKiribati = named("Cy");
        PlayerId latecomer = named("Di");
        players.setName(player, Name.of("Amy"));
        CircleLink link = circles.create(player, Name.of("Family"));
        Stream.of(weekdays, inKiribati).forEach(who -> circles.join(who, link));
        ZoneId east = ZoneOffset.ofHours(14);

        for (int day = 0; day < 14; day++) {
            score(player, day % 7 + 5, day % 2 == 0);
            if (day % 7 < 5) {
                score(weekdays, 12, true);
            } else {
                score(weekdays, tries.open(weekdays, UTC, today.minusDays(day)), 15, true);
            }
            score(inKiribati, tries.open(inKiribati, east), 4, false);
            if (day == 9) {
                score(latecomer, tries.open(latecomer, UTC, today.plusDays(8)), 15, true);
            }
            if (day >= 10) {
                score(latecomer, 2, true);
            }
            clock.advance(Duration.ofDays(day < 13 ? 1 : 0));
        }
        circles.join(latecomer, link);

        open("daily");
        assertThat(List.of(text("streak"), find("daily-record").getElement().getAttribute("data-best-streak")))
                .containsOnly("14");
        assertThat(text("daily-record")).contains("14Played", "50%Named", "8.0Mean wins");
        assertThat(text("circles-today")).contains("Family", "You\u00a011 · Cy\u00a04 · Di\u00a02", "3 of 4");
        assertThat(read(weekdays, tries.open(weekdays, UTC, today))
                        .ending()
                        .orElseThrow()
                        .record())
                .extracting(DailyRecord::played, DailyRecord::streak, DailyRecord::bestStreak)
                .containsExactly(10, 0, 5);

        open("circle/" + link);
        assertThat(totals()).containsExactly("Bo 60", "Amy 56", "Cy 28", "Di 8");
        assertThat(week().select("[data-puzzle=" + today.plusDays(13) + "]").eachAttr("data-wins"))
                .containsExactly("11", "4", "2");
        tap("page-back");
        assertThat(totals()).containsExactly("Bo 60", "Amy 56", "Cy 24", "Di 0");
        tap("copy-week");
        assertThat(text("week-text"))
                .contains("Family", "\nBo: 60 won in 5 puzzles 🎯×5\n")
                .doesNotContain("http");
    }

    @Test
    void oneTapFromAFinishedPuzzleMakesACircleAndOneJoinsItAndItsPageFollowsResults() {
        score(player, 7, true);
        open("daily");
        tap("create-circle");
        String address = text("circle-link").replaceFirst(".*/circle/", "circle/");

        players.setName(player, Name.of("<b>Amy</b>"));
        openSessionOf(friend);
        open(address);
        assertThat(pageText()).contains("Our circle", "One person").doesNotContain("Amy", "7");
        assertThat(isShown("circle")).isFalse();
        tap("join");
        assertThat(find("circle").getElement().getAttribute("data-members")).isEqualTo("2");
        assertThat(totals()).containsExactly("<b>Amy</b> 7", "Player #2 0");

        nextDay();
        score(player, 5, false);
        eventually(() -> assertThat(totals()).contains("<b>Amy</b> 12"));
    }

    @Test
    void aWrongAReplacedAndAnOverFullLinkEachSaySoAndOfferTodaysPuzzle() throws Exception {
        CircleLink replaced = circles.create(friend, Optional.empty());
        circles.replaceLink(friend, replaced.id());
        CircleLink full = circles.create(friend, Optional.empty());
        IntStream.range(0, 46).forEach(member -> circles.join(newPlayer(), full));
        race(Collections.nCopies(6, Executors.callable(() -> circles.join(newPlayer(), full))));
        circles.join(player, replaced);

        assertThat(circleReader.of(friend)).extracting(Circle::size).containsExactlyInAnyOrder(1, 50);
        Map.of(replaced, "has been replaced", full, "is full", full.id(), "no such circle", "nothing", "no such circle")
                .forEach((link, words) -> {
                    open("circle/" + link);
                    assertThat(pageText()).contains(words, "Play today’s puzzle");
                });
    }

    @Test
    void onlyTheLongestStandingMemberRemovesOrReplacesAndWhoeverIsRemovedIsTold() {
        CircleLink link = circles.create(friend, Optional.empty());
        PlayerId second = named("Bo");
        Stream.of(second, player).forEach(who -> circles.join(who, link));
        circles.remove(second, link.id(), 3);
        circles.replaceLink(second, link.id());
        assertThat(circleReader.of(player)).extracting(Circle::link).containsExactly(link);

        circles.leave(friend, link.id());
        circles.replaceLink(second, link.id());
        open("circle/" + link);
        assertThat(text("circle-link")).doesNotContain(link.secret());
        assertThat(isShown("replace-link")).isFalse();

        circles.remove(second, link.id(), 3);
        eventually(() -> assertThat(notices()).containsExactly("You are no longer in this circle."));
        circles.leave(second, link.id());
        assertThat(exists("circles", "id", link.id())).isFalse();
    }

    @Test
    void aPlayerIsInTenCirclesAtMostAndIsNotSweptAwayMeanwhile() {
        IntStream.range(0, 10).forEach(circle -> circles.create(player, Optional.empty()));
        CircleLink eleventh = circles.create(friend, Optional.empty());

        assertThatThrownBy(() -> circles.create(player, Optional.empty())).hasMessage("circles");
        assertThatThrownBy(() -> circles.join(player, eleventh)).hasMessage("circles");
        clock.advance(Duration.ofDays(3));
        sweeper.sweep();
        assertThat(circleReader.of(player)).hasSize(10);
    }

    @Test
    void aLinkedPlayerKeepsTheLongerStandingAndEachDayOnce() {
        CircleLink link = circles.create(friend, Optional.empty());
        Stream.of(named("Bo"), player).forEach(who -> circles.join(who, link));
        score(player, 9, true);
        score(friend, 3, true);

        devices.link(player, friend);

        open("circle/" + link);
        assertThat(totals()).containsExactly("Player #1 9", "Bo 0");
        assertThat(isShown("replace-link")).isTrue();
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

    private PlayerId named(String name) {
        PlayerId who = newPlayer();
        players.setName(who, Name.of(name));
        return who;
    }

    private static Document week() {
        return Jsoup.parse(_get(WeekTable.class).getElement().getProperty("innerHTML"));
    }

    private static List<String> totals() {
        return week().select("tbody tr").stream()
                .map(row -> row.child(0).text() + " " + row.children().last().text())
                .toList();
    }
}
