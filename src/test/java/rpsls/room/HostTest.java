package rpsls.room;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;
import rpsls.devices.DevicesDriver;
import rpsls.player.PlayerId;
import rpsls.rules.Melee;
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
        code = rooms.create(player, WINNER, false);
        three = seatAll("Amy", "Bo", "Cy");
    }

    @Test
    void someoneWhoIsRemovedIsToldAndStaysOutEvenAsALinkedBrowser() {
        openSessionOf(three.get(0));
        open("room/" + code);

        rooms.remove(player, code, 1);

        eventually(() -> assertThat(pageText()).contains("The host has removed you"));
        clock.advance(Duration.ofMinutes(2));
        rooms.join(three.get(0), code);
        rooms.takeOver(three.get(0), code);
        players.enrol(friend);
        devices.link(friend, three.get(0));
        rooms.join(friend, code);
        assertThat(List.of(room().players(), room().host())).containsExactly(2, player);
    }

    @Test
    void removingTheLastWhoIsWaitedForRevealsTheRound() {
        start();
        round(three, ROCK, ROCK);
        open("room/" + code);

        fire(find("roster").getElement().getChild(2).getChild(0), "click", eventAfter(1000));
        assertThat(hook("players")).as("before the answer").isEqualTo("3");
        tap("confirm");

        assertThat(List.of(hook("players"), hook("rounds"))).containsExactly("2", "1");
    }

    @Test
    void aCancelledGamePicksNobodyAndEveryoneIsTold() {
        start();
        round(three, ROCK, ROCK, SCISSORS);
        open("room/" + code);

        clickAndConfirm("cancel-game");

        assertThat(List.of(hook("state"), hook("left"))).containsExactly("lobby", "3");
        assertThat(isShown("past-games")).isFalse();
        assertThat(RoomWords.why(seenBy(three.get(2)))).startsWith("The last game was cancelled.");
    }

    @Test
    void aLockedRoomTakesNoNewcomerAndSaysSo() {
        rooms.setLocked(three.get(0), code, true);
        assertThat(room().locked()).isFalse();
        rooms.setLocked(player, code, true);

        rooms.join(friend, code);
        openSessionOf(friend);
        open("room/" + code);

        assertThat(text("result")).contains("The host has locked this room");
        assertThat(List.of(hook("players"), isShown("join"))).containsExactly("3", false);
    }

    @ParameterizedTest
    @CsvSource({"confirm,2", "decline,3"})
    void someoneWhosePageHasGoneIsMarkedAndTheHostDecides(String answer, String playing) {
        clock.advance(Duration.ofMinutes(1));
        three.subList(0, 2).forEach(who -> rooms.noteIsThere(who, code, false));
        open("room/" + code);
        assertThat(text("roster")).isEqualTo("AmyBoCy away");

        click("start");
        tap(answer);

        assertThat(List.of(hook("state"), hook("left"))).containsExactly("watching", playing);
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

        assertThat(seenBy(player).named()).hasSize(3);
    }

    @Test
    void afterAnOutageNobodyCountsAsGoneForAMinute() {
        clock.advance(Duration.ofMinutes(5));
        outages.note();

        RoomSnapshot view = seenBy(three.get(0));

        assertThat(view.mayTakeOver()).isFalse();
        assertThat(view.named()).noneMatch(view::isAway);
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
        RoomOptions other = classic(Melee.Goal.LOSER, "Who washes up?");
        rooms.setOptions(three.get(0), code, other);
        start();
        rooms.setOptions(player, code, other);
        assertThat(room().options()).isEqualTo(WINNER);
    }
}
