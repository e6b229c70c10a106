package rpsls.room;

import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static com.github.mvysny.kaributesting.v10.LocatorJ._setValue;
import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;

import com.vaadin.flow.component.HasEnabled;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.NativeDetails;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.dom.Element;
import elemental.json.Json;
import elemental.json.JsonObject;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rpsls.player.PlayerId;
import rpsls.room.game.Goal;
import rpsls.ui.Choices;

class RoomViewTest extends RoomTest {
    @Test
    void oneClickMakesARoomAndSeatsItsMaker() {
        open("duel");
        open(((Anchor) find("rooms")).getHref());
        tap("create-room");

        assertThat(text("room-link")).matches(".*/room/[" + RoomCode.ALPHABET + "]{6}");
        assertThat(hook("state")).isEqualTo("lobby");
        assertThat(hook("players")).isEqualTo("1");
        assertThat(((HasEnabled) find("start")).isEnabled()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s%s", " %s %s ", "%s-%s", "%s – %s.", "https://example.org/room/%s%s?from=chat"})
    void aCodeIsFoundHoweverItIsTypedAndOpeningItTakesNoPlace(String form) {
        code = create(friend, WINNER, false);
        open("room");
        _setValue(
                (TextField) find("code"),
                form.formatted(code.text().substring(0, 3), code.text().substring(3))
                        .toLowerCase(Locale.ROOT));
        tap("find-room");

        assertThat(hook("players")).isEqualTo("0");
        tap("join");
        assertThat(hook("players")).isEqualTo("1");
    }

    @Test
    void aWrongCodeAndAnOverlongQuestionSayWhatIsWrong() {
        open("room");
        _setValue((TextField) find("code"), "000000");
        tap("find-room");
        _setValue((TextField) find("question"), "?".repeat(81));
        tap("create-room");

        assertThat(Stream.of("code", "question").map(id -> (TextField) find(id)))
                .allMatch(TextField::isInvalid);
        assertThat(_get(NativeDetails.class).isOpen()).isTrue();
        open("room/000000");
        assertThat(pageText()).contains("There is no such room");
    }

    @Test
    void eachPhoneSaysWhyAndThoseWhoAreOutKeepWatchingToTheFinale() {
        code = create(player, classic(Goal.WINNER, "<i>Who</i> wins?"), true);
        PlayerId amy = seat("Amy");
        PlayerId bo = seat("Bo");
        PlayerId cy = seat("Cy");
        start();
        openSessionOf(amy);
        open("room/" + code);
        click("rock");
        assertThat(hook("state")).isEqualTo("waiting");
        play(player, SCISSORS);
        play(bo, ROCK);
        play(cy, SCISSORS);

        eventually(() -> assertThat(text("why")).isEqualTo("Your Rock beat 2 and lost to 0. You stay in."));
        assertThat(pageText()).contains("<i>Who</i> wins?", "Round 1").doesNotContain("Round 2");
        assertThat(items("throws")).containsExactly("Rock × 2 Still in", "Scissors × 2 Out");
        openSessionOf(cy);
        open("room/" + code);
        assertThat(hook("state")).isEqualTo("out");
        assertThat(hook("left")).isEqualTo("2");
        play(amy, ROCK);
        play(bo, PAPER);
        eventually(() -> assertThat(text("chosen")).isEqualTo("Bo"));
        assertThat(text("why")).startsWith("Your Scissors beat 0 and lost to 2. You went out in round 1.");
    }

    @Test
    void revealThrowsForTheRestAndSaysSoAndAgainKeepsTheGroupWithItsLatecomers() {
        code = create(player, classic(Goal.LOSER, ""), false);
        PlayerId amy = seat("Amy");
        seat("Bo");
        open("room/" + code);
        click("start");
        assertThat(seenBy(seat("Late")).state()).isEqualTo(RoomSnapshot.State.WATCHING);
        play(amy, PAPER);
        eventually(() -> assertThat(text("room-counts")).contains("1 of 2 have thrown"));
        assertThat(pageText()).doesNotContain("Paper");

        dice.load(IntStream.of(ROCK.position()));
        click("reveal");
        assertThat(text("result")).contains("And it’s", "Bo", "One throw was made at random");

        click("again");
        assertThat(hook("state")).isEqualTo("lobby");
        assertThat(hook("players")).isEqualTo("3");
        assertThat(hook("rounds")).isEqualTo("0");
    }

    @Test
    void anOpenHostPageKeepsTheRoomAndAClosedOneLetsAPlayerTakeOver() {
        code = create(player, WINNER, true);
        PlayerId amy = seat("Amy");
        open("room/" + code);
        clock.advance(Duration.ofMinutes(5));
        pulse();

        openSessionOf(amy);
        open("room/" + code);
        assertThat(isShown("take-over")).isFalse();
        clock.advance(Duration.ofMinutes(2));
        pulse();
        click("take-over");

        assertThat(isShown("start")).isTrue();
    }

    @Test
    void aRevealThatWasPressedAsTheLastThrowArrivedPlaysNothing() {
        code = create(player, WINNER, false);
        List<PlayerId> both = List.of(seat("Amy"), seat("Bo"));
        start();
        open("room/" + code);
        JsonObject early = eventAfter(1000);

        both.forEach(who -> play(who, ROCK));
        eventually(() -> assertThat(hook("rounds")).isEqualTo("1"));
        fire(find("reveal").getElement(), "click", early);

        assertThat(board().rounds()).isOne();
    }

    @Test
    void aNameCanBeChangedInTheLobbyAndStillLooksLikeNoOther() {
        code = create(player, WINNER, true);
        seat("Amy");
        open("room/" + code);

        click("rename");
        _setValue((TextField) find("name"), "amy");
        tap("save-name");

        assertThat(names()).containsExactly("amy #1", "Amy");
        click("start");
        assertThat(isShown("rename")).isFalse();
    }

    @Test
    void aMemberOnAnotherPageHearsThatTheGameHasBegunUntilTheyAreBackInIt() {
        code = create(player, WINNER, true);
        visitAs(seat("Amy"));
        open("stats");
        assertThat(isShown("your-move")).isFalse();

        start();

        eventually(() -> assertThat(text("your-move")).endsWith("1"));
        open("duel");
        assertThat(text("your-rooms")).contains("Your move");
        open("room/" + code);
        assertThat(isShown("your-move")).isFalse();
    }

    @Test
    void aDoubleClickOnJoinIsNotTooLate() {
        code = create(friend, WINNER, false);
        open("room/" + code);
        Element join = find("join").getElement();

        fire(join, "click", Json.createObject());
        fire(join, "click", Json.createObject());

        assertThat(hook("players")).isEqualTo("1");
        assertThat(notices()).isEmpty();
    }

    @Test
    void closingAsksFirst() {
        code = create(player, WINNER, true);
        open("room/" + code);

        click("close-room");
        assertThat(exists("rooms", "code", code)).isTrue();
        tap("confirm");

        assertThat(exists("rooms", "code", code)).isFalse();
    }

    @Test
    void theOfferToTakeOverGoesWhenTheHostIsBack() {
        code = create(friend, WINNER, true);
        members.join(player, code);
        clock.advance(Duration.ofMinutes(2));
        open("room/" + code);
        assertThat(isShown("take-over")).isTrue();

        members.noteSeen(friend, code, true);

        eventually(() -> assertThat(isShown("take-over")).isFalse());
    }

    @Test
    void theAddressChoosesTheOptionsOfANewRoom() {
        open("room?goal=POINTS&rounds=10&timer=20");
        assertThat(_get(NativeDetails.class).isOpen()).isTrue();
        tap("create-room");
        assertThat(text("room-counts")).isEqualTo("1 player · 10 rounds · 20 s a round");
    }

    @Test
    @SuppressWarnings("unchecked")
    void aHostWhoOnlyHostsIsAskedForNoNameAndIsNotHeldUpByOne() {
        open("room");
        assertThat(_get(NativeDetails.class).isOpen()).isFalse();
        _setValue((TextField) find("name"), "x".repeat(200));
        Choices<Object> hosting = _get(Choices.class, spec -> spec.withLabel("And you?"));

        _setValue(hosting, hosting.getListDataView().getItem(1));

        assertThat(isShown("name")).isFalse();
        tap("create-room");
        assertThat(hook("players")).isEqualTo("0");
    }

    @Test
    void aHostWhoPlaysIsToldToUseTheKeys() {
        code = create(player, WINNER, true);
        seat("Amy");
        open("room/" + code);
        click("start");
        assertThat(pageText()).contains("Throw with keys 1 to 5");
    }

    @Test
    void friendsListsYourRooms() {
        code = create(player, classic(Goal.LOSER, "Who washes up?"), false);
        open("duel");
        assertThat(pageText()).contains("Your rooms", "Who washes up?");
    }
}
