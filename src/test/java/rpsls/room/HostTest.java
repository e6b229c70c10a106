package rpsls.room;

import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;

import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Paragraph;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;
import rpsls.devices.DevicesDriver;
import rpsls.player.PlayerId;
import rpsls.room.game.Entrant;
import rpsls.room.game.Goal;
import rpsls.rules.Refusal;
import rpsls.storage.Outages;

/** What the host can do to the others, and what they are told of it. */
class HostTest extends RoomTest {

    @Autowired
    private Outages outages;

    @Autowired
    private DevicesDriver devices;

    private List<PlayerId> three;

    @BeforeEach
    void makeARoom() {
        code = create(player, WINNER, false);
        three = seatAll("Amy", "Bo", "Cy");
    }

    @Test
    void someoneWhoIsRemovedIsToldAndStaysOutEvenAsALinkedBrowser() {
        openSessionOf(three.get(0));
        open("room/" + code);

        members.remove(player, code, 1);

        eventually(() -> assertThat(pageText()).contains("The host has removed you"));
        clock.advance(Duration.ofMinutes(2));
        members.join(three.get(0), code);
        rooms.takeOver(three.get(0), code);
        players.enrol(friend);
        devices.link(friend, three.get(0));
        members.join(friend, code);
        assertThat(names()).containsExactly("Bo", "Cy");
        assertThat(room().host()).contains(player);
    }

    @Test
    void removingTheLastWhoIsWaitedForRevealsTheRound() {
        start();
        round(three, ROCK, ROCK);
        open("room/" + code);

        pressName(2);
        assertThat(hook("players")).as("before the answer").isEqualTo("3");
        tap("confirm");

        assertThat(hook("players")).isEqualTo("2");
        assertThat(hook("rounds")).isEqualTo("1");
    }

    @Test
    void aCancelledGamePicksNobodyAndEveryoneIsTold() {
        start();
        round(three, ROCK, ROCK, SCISSORS);
        open("room/" + code);

        clickAndConfirm("cancel-game");

        assertThat(hook("state")).isEqualTo("lobby");
        assertThat(hook("left")).isEqualTo("3");
        assertThat(isShown("past-games")).isFalse();
        assertThat(whySeenBy(three.get(2))).startsWith("The last game was cancelled.");
    }

    @Test
    void aLockedRoomTakesNoNewcomerAndSaysSo() {
        rooms.setLocked(three.get(0), code, true);
        assertThat(room().locked()).isFalse();
        rooms.setLocked(player, code, true);

        members.join(friend, code);
        openSessionOf(friend);
        open("room/" + code);

        assertThat(text("result")).contains("The host has locked this room");
        assertThat(hook("players")).isEqualTo("3");
        assertThat(isShown("join")).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"confirm,2", "decline,3"})
    void someoneWhosePageHasGoneIsMarkedAndTheHostDecides(String answer, String playing) {
        clock.advance(Duration.ofSeconds(90));
        three.subList(0, 2).forEach(who -> members.noteSeen(who, code, false));
        open("room/" + code);
        assertThat(text("roster")).isEqualTo("AmyBoCy away");

        click("start");
        tap(answer);

        assertThat(hook("state")).isEqualTo("watching");
        assertThat(hook("left")).isEqualTo(playing);
    }

    @Test
    void aHostWhoLeavesCanJoinAgain() {
        open("room/" + code);
        tap("join");
        click("leave");
        tap("join");
        assertThat(hook("players")).isEqualTo("4");
    }

    @Test
    void theHostSeesALatecomerWhoCanLeave() {
        start();
        PlayerId late = seat("Late");
        open("room/" + code);
        assertThat(text("roster")).endsWith("Late watching");

        openSessionOf(late);
        open("room/" + code);
        click("leave");

        assertThat(seenBy(player).roster()).hasSize(3);
    }

    @Test
    void afterAnOutageNobodyCountsAsGone() {
        clock.advance(Duration.ofMinutes(5));
        outages.note();

        RoomSnapshot view = seenBy(three.get(0));

        assertThat(view.offers(RoomAction.TAKE_OVER)).isFalse();
        assertThat(view.roster()).noneMatch(entrant -> view.isAway(entrant.number()));
    }

    @Test
    void aHiddenTabThatIsHeardOnlyOnceAMinuteIsNotAway() {
        clock.advance(Duration.ofSeconds(14));
        members.noteSeen(three.get(0), code, false);
        clock.advance(Duration.ofSeconds(70));

        assertThat(seenBy(player).isAway(1)).isFalse();
    }

    @Test
    void someoneWhoComesBackWhileTheHostIsBeingAskedPlays() {
        seat("Di");
        clock.advance(Duration.ofMinutes(2));
        members.noteSeen(three.get(0), code, false);
        open("room/" + code);
        click("start");

        three.forEach(who -> members.noteSeen(who, code, false));
        tap("confirm");

        assertThat(board().stillIn()).extracting(Entrant::number).containsExactly(1, 2, 3);
    }

    @Test
    void aCancelThatIsConfirmedAfterTheLastThrowSaysThatItCameTooLate() {
        start();
        open("room/" + code);
        click("cancel-game");

        round(three, PAPER, ROCK, ROCK);
        tap("confirm");

        assertThat(notices()).singleElement().asString().startsWith("Too late");
        assertThat(text("chosen")).isEqualTo("Amy");
    }

    @Test
    void someoneWhoLeavesJustBeforeTheyAreRemovedStaysOutAndTheRoomCanBeLockedAtOnce() {
        open("room/" + code);
        pressName(0);

        members.leave(three.get(0), code);
        tap("remove-and-lock");

        assertThat(room().locked()).isTrue();
        rooms.setLocked(player, code, false);
        assertThat(members.join(three.get(0), code)).contains(Refusal.REMOVED);
    }

    @Test
    void removingOneOfTheLastTwoPicksNoLoserAndTheDialogSaysSoEvenIfItWasAlreadyOpen() {
        rooms.setOptions(player, code, classic(Goal.LOSER, ""));
        start();
        open("room/" + code);
        pressName(0);
        assertThat(dialogText()).doesNotContain("nobody is picked");

        round(three, ROCK, ROCK, PAPER);
        tap("confirm");
        assertThat(dialogText()).contains("nobody is picked");
        assertThat(names()).hasSize(3);
        tap("confirm");

        assertThat(hook("state")).isEqualTo("lobby");
        assertThat(isShown("past-games")).isFalse();
        assertThat(whySeenBy(three.get(1))).contains("nobody was picked");
    }

    @Test
    void theMakerKeepsTheRoomItsExportAndTheRightToHostIt() throws Exception {
        PlayerId pupil = three.get(0);
        start();
        round(three, PAPER, ROCK, ROCK);
        rooms.setLocked(player, code, true);
        clock.advance(Duration.ofMinutes(2));
        rooms.takeOver(pupil, code);
        games.again(pupil, code, board().moment());

        assertThat(rooms.close(pupil, code)).contains(Refusal.NOT_HOST);
        assertThat(reader.roomsOf(player))
                .extracting(listed -> listed.room().code())
                .containsExactly(code);
        assertThat(exportFor(player)).hasSize(4);
        assertThat(members.join(player, code)).isEmpty();
        assertThat(members.remove(pupil, code, 4)).contains(Refusal.MAKER_STAYS);

        open("room/" + code);
        assertThat(isShown("export")).isTrue();
        click("take-over");
        assertThat(room().host()).contains(player);
        assertThat(isShown("take-over")).isFalse();
    }

    @Test
    void onceTheMakerIsForgottenWhoeverHostsCanCloseTheRoom() throws Exception {
        forgetMe(player);

        assertThat(rooms.takeOver(three.get(0), code)).isEmpty();
        assertThat(rooms.close(three.get(0), code)).isEmpty();
        assertThat(exists("rooms", "code", code)).isFalse();
    }

    @Test
    void theHostHandsOverToAPlayerWhoIsStillThere() {
        open("room/" + code);
        click("hand-over");
        assertThat(text("players")).endsWith("AmyBoCy");
        members.leave(three.get(0), code);
        tap("host-1");
        assertThat(notices()).containsExactly("That player has left.");

        click("hand-over");
        tap("host-2");

        assertThat(room().host()).contains(three.get(1));
        assertThat(isShown("start")).isFalse();
        assertThat(isShown("take-over")).isTrue();
    }

    private static String dialogText() {
        return _get(_get(Dialog.class), Paragraph.class).getText();
    }

    @Test
    void everyoneIsToldOfANewHost() {
        clock.advance(Duration.ofMinutes(2));
        openSessionOf(three.get(0));
        open("room/" + code);

        rooms.takeOver(three.get(1), code);

        eventually(() -> assertThat(notices()).containsExactly("Bo is now the host."));
    }

    @Test
    void onlyTheHostChangesTheOptionsAndOnlyInTheLobby() {
        RoomOptions other = classic(Goal.LOSER, "Who washes up?");
        rooms.setOptions(three.get(0), code, other);
        start();
        rooms.setOptions(player, code, other);
        assertThat(room().options()).isEqualTo(WINNER);
    }
}
