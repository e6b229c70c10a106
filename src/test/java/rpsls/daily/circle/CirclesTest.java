package rpsls.daily.circle;

import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.vaadin.flow.component.html.Anchor;
import java.time.Duration;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import rpsls.daily.PuzzleTest;
import rpsls.player.Name;
import rpsls.player.PlayerId;
import rpsls.rules.Refusal;
import rpsls.storage.Sweeper;

class CirclesTest extends PuzzleTest {
    @Autowired
    Circles circles;

    @Autowired
    CircleReader circleReader;

    @Autowired
    Sweeper sweeper;

    @Test
    void circlesAreReachedFromThePuzzle() {
        open("daily");

        open(((Anchor) find("circles")).getHref());

        assertThat(isShown("create-circle")).isTrue();
    }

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
                score(weekdays, openTry(weekdays, today.minusDays(day)), 15, true);
            }
            score(inKiribati, openTry(inKiribati, east), 4, false);
            if (day == 9) {
                score(latecomer, openTry(latecomer, today.plusDays(8)), 15, true);
            }
            if (day >= 10) {
                score(latecomer, 2, true);
            }
            clock.advance(Duration.ofDays(day < 13 ? 1 : 0));
        }
        circles.join(latecomer, link);

        open("daily");
        assertThat(text("streak")).isEqualTo("14");
        assertThat(find("daily-record").getElement().getAttribute("data-best-streak"))
                .isEqualTo("14");
        assertThat(text("daily-record")).contains("14Played", "50%Named", "8.0Mean wins");
        assertThat(text("circles-today")).contains("Family", "You\u00a011 · Cy\u00a04 · Di\u00a02", "3 of 4");

        openSessionOf(weekdays);
        open("daily/" + today);
        assertThat(text("streak")).isEqualTo("0");
        assertThat(text("daily-record")).contains("10Played");
        assertThat(find("daily-record").getElement().getAttribute("data-best-streak"))
                .isEqualTo("5");

        openSessionOf(player);
        open("circle/" + link);
        assertThat(totals()).containsExactly("Bo 60", "Amy 56", "Cy 28", "Di 8");
        assertThat(week().select("[data-puzzle=" + today.plusDays(13) + "]").eachAttr("data-wins"))
                .containsExactly("11", "4", "2");
        tap("page-back");
        assertThat(totals()).containsExactly("Bo 60", "Amy 56", "Cy 24", "Di 0");
        assertThat(shared("share-week"))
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
        assertThat(pageText()).contains("Our circle", "1 member will see").doesNotContain("Amy", "7");
        assertThat(isShown("circle")).isFalse();
        tap("join");
        assertThat(find("circle").getElement().getAttribute("data-members")).isEqualTo("2");
        assertThat(totals()).containsExactly("<b>Amy</b> 7", "Player #2 0");

        nextDay();
        score(player, 5, false);
        eventually(() -> assertThat(totals()).contains("<b>Amy</b> 12"));
    }

    /** The race in this can fail only on PostgreSQL, but the rest of it on SQLite too. */
    @Test
    void aWrongAReplacedAndAnOverFullLinkEachSaySoAndOfferTodaysPuzzle() throws Exception {
        CircleLink replaced = circles.create(friend, Optional.empty());
        circles.replaceLink(friend, replaced.id());
        CircleLink full = circles.create(friend, Optional.empty());
        IntStream.range(0, 46).forEach(member -> circles.join(newPlayer(), full));
        race(Collections.nCopies(6, () -> circles.join(newPlayer(), full)));
        circles.join(player, replaced);

        assertThat(circleReader.of(friend)).extracting(Circle::size).containsExactlyInAnyOrder(1, 50);
        Map.of(replaced, "has been replaced", full, "is full", full.id(), "no such circle", "nothing", "no such circle")
                .forEach((link, words) -> {
                    open("circle/" + link);
                    assertThat(pageText()).contains(words, "Play today’s puzzle");
                });
    }

    @Test
    void onlyTheMemberWhoJoinedFirstRemovesOrReplacesAndWhoeverIsRemovedIsTold() {
        CircleLink link = circles.create(friend, Optional.empty());
        PlayerId second = named("Bo");
        Stream.of(second, player).forEach(who -> circles.join(who, link));
        assertThat(circles.remove(second, link.id(), 3)).contains(Refusal.NOT_CIRCLE_KEEPER);
        assertThat(circles.replaceLink(second, link.id())).contains(Refusal.NOT_CIRCLE_KEEPER);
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

    /** The change is made in SQL, so that no notice of it reaches the page before the tap. */
    @Test
    void aJoinJustAfterTheLinkWasReplacedIsToldSo() {
        CircleLink link = circles.create(friend, Optional.empty());
        open("circle/" + link);
        jdbc.sql("update circles set secret = 'another' where id = ?")
                .param(link.id())
                .update();

        tap("join");

        assertThat(notices()).containsExactly("Too late: this link no longer lets anyone in.");
        assertThat(circleReader.of(player)).isEmpty();
    }

    @Test
    void aFullCircleRefusesANewcomerButNotAMember() {
        CircleLink link = circles.create(friend, Optional.empty());
        IntStream.range(1, Circle.MOST_MEMBERS).forEach(member -> circles.join(newPlayer(), link));

        assertThat(circles.join(player, link)).contains(Refusal.CIRCLE_FULL);
        assertThat(circles.join(friend, link)).isEmpty();
    }

    @Test
    void removingSomeoneWhoHasJustLeftSaysSo() {
        CircleLink link = circles.create(player, Optional.empty());
        circles.join(friend, link);
        open("circle/" + link);
        tap("circle-members");
        tap("member-2");
        circles.leave(friend, link.id());

        tap("confirm");

        assertThat(notices()).containsExactly("They had already left the circle.");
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
    void aLinkedPlayerKeepsTheEarlierJoiningAndEachDayOnce() {
        CircleLink link = circles.create(friend, Optional.empty());
        Stream.of(named("Bo"), player).forEach(who -> circles.join(who, link));
        score(player, 9, true);
        score(friend, 3, true);

        devices.link(player, friend);

        open("circle/" + link);
        assertThat(totals()).containsExactly("Player #1 9", "Bo 0");
        assertThat(isShown("replace-link")).isTrue();
    }

    private PlayerId named(String name) {
        PlayerId who = newPlayer();
        players.setName(who, Name.of(name));
        return who;
    }

    private static Document week() {
        return Jsoup.parse(_get(WeekGrid.class).getElement().getProperty("innerHTML"));
    }

    private static List<String> totals() {
        return week().select("tbody tr").stream()
                .map(row -> row.child(0).text() + " " + row.children().last().text())
                .toList();
    }
}
