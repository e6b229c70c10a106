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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import rpsls.daily.DailyDriver;
import rpsls.daily.PuzzleTest;
import rpsls.match.MatchId;
import rpsls.player.Name;
import rpsls.player.PlayerId;
import rpsls.rules.Refusal;
import rpsls.storage.Sweeper;
import rpsls.support.ViewTest;
import rpsls.ui.Confirmation;

class CirclesTest extends PuzzleTest {
    @Autowired
    Circles circles;

    @Autowired
    CircleReader circleReader;

    @Autowired
    Sweeper sweeper;

    @Autowired
    DailyDriver daily;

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
        PlayerId latecomer = newPlayer();
        players.setName(player, Name.of("Amy"));
        CircleLink link = circles.create(player, Name.of("Family"));
        Stream.of(weekdays, inKiribati).forEach(who -> circles.join(who, link));
        ZoneId east = ZoneOffset.ofHours(14);

        for (int day = 0; day < 14; day++) {
            crack(player, day % 7 < 5 ? day % 7 + 5 : NEVER);
            if (day % 7 < 5) {
                crack(weekdays, 6);
            } else {
                crack(weekdays, UTC, openTry(weekdays, today.minusDays(day)), 5);
            }
            crack(inKiribati, east, openTry(inKiribati, east), 14);
            if (day == 9) {
                crack(latecomer, UTC, openTry(latecomer, today.plusDays(8)), 5);
            }
            if (day >= 10) {
                crack(latecomer, 12);
            }
            clock.advance(Duration.ofDays(day < 13 ? 1 : 0));
        }
        players.setName(latecomer, Name.of("Di"));
        circles.join(latecomer, link);

        open("daily");
        assertThat(text("streak")).isEqualTo("14");
        assertThat(find("daily-record").getElement().getAttribute("data-best-streak"))
                .isEqualTo("14");
        assertThat(text("daily-record")).contains("14Played", "10Cracked");
        assertThat(text("circles-today")).contains("Family", "Di\u00a012 · Cy\u00a014 · You\u00a0×", "3 of 4");

        openSessionOf(weekdays);
        open("daily/" + today);
        assertThat(text("streak")).isEqualTo("0");
        assertThat(text("daily-record")).contains("10Played");

        assertThat(find("daily-record").getElement().getAttribute("data-best-streak"))
                .isEqualTo("5");
        open("daily/" + today.minusDays(5));
        assertThat(text("circles-today")).contains("0 of 4", "on time");

        openSessionOf(player);
        open("circle/" + link);
        assertThat(totals())
                .containsExactly(
                        "Cy 7 cracked in 98 rounds",
                        "Bo 5 cracked in 30 rounds",
                        "Amy 5 cracked in 35 rounds",
                        "Di 4 cracked in 48 rounds");
        assertThat(isShown("winners")).isFalse();
        assertThat(week().select("[data-puzzle=" + today.plusDays(13) + "]").eachAttr("data-wins"))
                .containsExactly("5", "0", "5");
        assertThat(week().select("[data-puzzle=" + today.plusDays(13) + "]").eachAttr("data-cracked"))
                .containsExactly("14", "12");
        tap("page-back");
        assertThat(totals())
                .containsExactly(
                        "Cy 6 cracked in 84 rounds",
                        "Bo 5 cracked in 30 rounds",
                        "Amy 5 cracked in 35 rounds",
                        "Di none cracked");
        assertThat(text("winners")).isEqualTo("Winner: Cy");
        assertThat(shared("share-week"))
                .contains("Family", "\nBo: 5 cracked in 30 rounds\n")
                .doesNotContain("http");
    }

    @Test
    void solvedPuzzlesComeBeforeMissesWithMoreWinsAndEqualsShareAPlaceAndTheWeek() {
        PlayerId lucky = named("Lucky");
        CircleLink link = circles.create(lucky, Optional.empty());
        players.setName(player, Name.of("Amy"));
        players.setName(friend, Name.of("Bo"));
        PlayerId slow = named("Slow");
        Stream.of(slow, player, friend).forEach(who -> circles.join(who, link));
        jdbc.sql("update puzzle_tries set wins = 14 where match_id = ?")
                .param(crack(lucky, NEVER).text())
                .update();
        crack(slow, 20);
        Stream.of(player, friend).forEach(who -> crack(who, 8));

        open("circle/" + link);
        assertThat(week().select(".member").eachText()).containsExactly("Amy", "Bo", "Slow", "Lucky");
        assertThat(week().select(".member").eachAttr("data-place")).containsExactly("1", "1", "3", "");

        goTo(7, "09:00");
        report("tab-return");
        assertThat(text("winners")).isEqualTo("Last week’s winners: Amy, Bo");
        crack(player, 8);
        open("daily");
        assertThat(text("circles-today")).contains("Last week’s winners: Amy, Bo");

        nextDay();
        open("circle/" + link);
        assertThat(isShown("winners")).isFalse();
    }

    @Test
    void aPuzzleThatIsFinishedAWeekLateGivesItsWeekNoNewWinner() {
        CircleLink link = circles.create(player, Optional.empty());
        PlayerId bo = named("Bo");
        circles.join(bo, link);
        crack(bo, 15);
        MatchId begun = daily.play(player, 1);
        goTo(7, "10:00");

        crack(player, UTC, begun, 7);

        open("circle/" + link);
        assertThat(text("winners")).isEqualTo("Last week’s winner: Bo");
    }

    @Test
    void removingAMemberReplacesTheLinkAndTheirOpenPageDoesNotGetIt() {
        CircleLink link = circles.create(friend, Optional.empty());
        circles.join(player, link);
        open("circle/" + link);

        circles.remove(friend, link.id(), 2);

        eventually(() -> assertThat(pageText()).contains("This link has been replaced"));
        assertThat(circles.join(player, link)).contains(Refusal.CIRCLE_LINK_DEAD);
    }

    @ParameterizedTest
    @ValueSource(strings = {"leave", "circle-members member-2"})
    void leavingAndRemovingSayThatEarlierWeeksLoseTheRow(String taps) {
        CircleLink link = circles.create(player, Optional.empty());
        circles.join(friend, link);
        open("circle/" + link);

        Stream.of(taps.split(" ")).forEach(ViewTest::tap);

        assertThat(visibleText(_get(Confirmation.class).getElement())).contains("every week, past ones too");
    }

    @Test
    void aCircleSaysWhoLooksAfterItAndOnlyTheyRenameIt() {
        PlayerId maker = named("Bo");
        CircleLink link = circles.create(maker, Optional.empty());
        circles.join(player, link);
        open("circle/" + link);
        assertThat(text("circle")).contains("Bo looks after it");
        assertThat(isShown("rename-circle")).isFalse();
        assertThat(circles.rename(player, link.id(), Name.of("Mine"))).contains(Refusal.NOT_CIRCLE_KEEPER);

        circles.leave(maker, link.id());
        eventually(() -> assertThat(text("circle")).contains("You look after it"));
        tap("rename-circle");
        _get(CircleNameField.class).setValue("x".repeat(Name.MAX_LENGTH + 1));
        tap("save-circle-name");
        assertThat(text("circle")).startsWith("Our circle");
        _get(CircleNameField.class).setValue(" <b>Cousins</b> ");
        tap("save-circle-name");

        assertThat(text("circle")).startsWith("<b>Cousins</b>");
    }

    @Test
    void theNameGoesWhenWhoeverGaveItLastIsForgotten() throws Exception {
        CircleLink link = circles.create(friend, Name.of("First"));
        PlayerId third = named("Cy");
        Stream.of(player, third).forEach(who -> circles.join(who, link));
        circles.leave(friend, link.id());
        circles.rename(player, link.id(), Name.of("Second"));

        forgetMe(player);

        assertThat(circleReader.of(third)).extracting(Circle::name).containsExactly(Optional.empty());
    }

    @Test
    void oneTapFromAFinishedPuzzleMakesACircleAndOneJoinsItAndItsPageFollowsResults() {
        crack(player, 7);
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
        assertThat(totals()).containsExactly("<b>Amy</b> 1 cracked in 7 rounds", "Player #2 none cracked");

        nextDay();
        crack(player, 5);
        eventually(() -> assertThat(totals()).contains("<b>Amy</b> 2 cracked in 12 rounds"));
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
        crack(player, 9);
        crack(friend, 5);

        devices.link(player, friend);

        open("circle/" + link);
        assertThat(totals()).containsExactly("Player #1 1 cracked in 9 rounds", "Bo none cracked");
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
                .map(row -> row.child(0).text() + " "
                        + row.children().last().child(1).text())
                .toList();
    }
}
