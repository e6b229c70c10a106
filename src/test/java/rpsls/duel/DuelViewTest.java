package rpsls.duel;

import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static com.github.mvysny.kaributesting.v10.LocatorJ._setValue;
import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Seat.GUEST;
import static rpsls.rules.Seat.HOST;
import static rpsls.rules.Weapon.LIZARD;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.shared.communication.PushMode;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import rpsls.match.MatchId;
import rpsls.match.Throw;
import rpsls.player.Name;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.rules.Format;
import rpsls.rules.Refusal;
import rpsls.rules.Variant;
import rpsls.shell.LiveUpdates;
import rpsls.storage.ChangeListeners;
import rpsls.support.ViewTest;

class DuelViewTest extends ViewTest {

    @Autowired
    Duels duels;

    @Autowired
    Invites invites;

    @Autowired
    DuelTable table;

    @Autowired
    DuelReader reader;

    @Autowired
    Players players;

    @Autowired
    Presence presence;

    @Autowired
    ChangeListeners changes;

    private final PlayerId friend = newPlayer();

    @Test
    void theHostGetsALinkAndGetsTheInviteBackFromIt() {
        open("duel");
        tap("create-invite");
        String id = hook("match");

        openSessionOf(player);
        open("duel/" + id);

        assertThat(text("invite-link")).endsWith("/duel/" + id);
        assertThat(hook("state")).isEqualTo("inviting");
        assertThat(pageText()).contains("First to 3").doesNotContain("weapons");
        assertThat(isShown("join")).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "/", ".", "?utm_source=chat&fbclid=1"})
    void theFriendSeesWhoInvitesThemAndOnlyJoinTakesTheSeat(String suffix) {
        players.setName(friend, Name.of("Amy"));
        MatchId id = invites.invite(friend, Variant.CLASSIC, Format.FIRST_TO_5);

        open("duel/" + id + suffix);
        assertThat(pageText()).contains("Amy challenges you", "First to 5, 3 weapons");
        assertThat(table.find(id).orElseThrow().stored().guest()).isNull();

        tap("join");
        assertThat(hook("state")).isEqualTo("choosing");
    }

    @Test
    void anOverlongNameGetsTheLimitAndAGoodOneIsRemembered() {
        open("duel");
        TextField name = (TextField) find("name");
        _setValue(name, "x".repeat(500));
        tap("create-invite");
        assertThat(name.isInvalid()).isTrue();
        assertThat(name.getErrorMessage()).contains("24 characters");
        assertThat(reader.lists(player).duels()).isEmpty();

        _setValue(name, " Zoë ");
        tap("create-invite");
        open("duel");

        assertThat(((TextField) find("name")).getValue()).isEqualTo("Zoë");
    }

    @Test
    void eachSideSeesThatTheOtherHasChosenAndThenTheReveal() {
        MatchId id = openDuel();
        duels.play(friend, new Throw(id, 1, ROCK));
        eventually(() -> assertThat(text("remark")).isEqualTo("Friend has chosen. Your move!"));

        click("spock");

        assertThat(text("result")).contains("You win the round", "Spock vaporizes Rock");
    }

    @Test
    void aNewSessionKeepsTheLockedMoveAndTheSoloMatch() {
        play(ROCK, SCISSORS);
        String solo = hook("match");
        MatchId id = openDuel();
        click("lizard");

        openSessionOf(player);
        assertThat(hook("match")).isEqualTo(solo);
        assertThat(text("your-score")).isEqualTo("1");
        open("duel");
        assertThat(_get(find("list-their-move"), Anchor.class).getHref()).isEqualTo("duel/" + id);
        open("duel/" + id);
        click("rock");

        assertThat(hook("state")).isEqualTo("waiting");
        assertThat(text("result")).contains("Waiting for Friend", "face down").doesNotContain("Lizard");
        assertThat(find("lizard").getElement().hasAttribute("data-locked")).isFalse();
        tap("peek");
        assertThat(text("result")).contains("Your Lizard is locked in");
    }

    @Test
    void aLatecomerWatchesRevealedRoundsOnly() {
        MatchId id = openDuel();
        click("paper");
        duels.play(friend, new Throw(id, 1, ROCK));
        duels.play(player, new Throw(id, 2, LIZARD));

        openSessionOf(newPlayer());
        open("duel/" + id);

        assertThat(pageText()).contains("Host scores", "You’re watching").doesNotContain("Lizard");
        assertThat(Stream.of("rock", "resign", "join", "presence")).noneMatch(ViewTest::isShown);
    }

    @Test
    void neitherSideShowsAsAwayWhenAnInviteIsTakenUp() {
        open("duel");
        tap("create-invite");
        MatchId id = matchOnShow();
        clock.advance(Duration.ofMinutes(1));
        pulse();

        invites.join(friend, id);

        eventually(() -> assertThat(hook("state")).isEqualTo("choosing"));
        assertThat(find("presence").getElement().getAttribute("data-online")).isEqualTo("true");
        assertThat(presence.pulse(id, GUEST)).as("the host is there").isTrue();
    }

    @Test
    void aVanishedFriendShowsAsAwayAndThenAsBack() {
        MatchId id = openDuel();
        clock.advance(Duration.ofSeconds(11));
        pulse();
        assertThat(find("presence").getElement().getAttribute("data-online")).isEqualTo("false");
        assertThat(isShown("claim")).isFalse();

        clock.advance(DuelDriver.PULSE);
        presence.pulse(id, GUEST);
        pulse();
        assertThat(find("presence").getElement().getAttribute("data-online")).isEqualTo("true");
    }

    @Test
    void theOneWhoStallsSeesTheLastSecondsAndTheOneWhoWaitsCanThenClaim() {
        MatchId id = openDuel();
        duelDriver.play(friend, id, 1, ROCK);
        click("rock");
        duelDriver.play(friend, id, 2, ROCK);
        eventually(() -> assertThat(text("remark")).contains("has chosen"));
        assertThat(isShown("countdown")).isFalse();

        clock.advance(Duration.ofSeconds(100));
        pulse();
        assertThat(text("countdown")).isEqualTo("20 s left");

        openSessionOf(friend);
        open("duel/" + id);
        assertThat(Stream.of("claim", "countdown")).noneMatch(ViewTest::isShown);
        clock.advance(Duration.ofSeconds(20));
        pulse();
        click("claim");
        assertThat(pageText()).contains("You win the match!", "Friend ran out of time");
    }

    @ParameterizedTest
    @CsvSource({"resign, 0", "call-off, 0", "end-duel, 1"})
    void anEndingIsAskedAboutAndIsThenFinalSoALockedMoveIsNeverPlayed(String ending, int rounds) {
        MatchId id = duelDriver.start(player, friend);
        IntStream.rangeClosed(1, rounds)
                .forEach(round -> Stream.of(player, friend).forEach(who -> duelDriver.play(who, id, round, ROCK)));
        open("duel/" + id);
        click("rock");

        click(ending);
        tap("decline");
        assertThat(hook("state")).isEqualTo("waiting");

        clickAndConfirm(ending);
        assertThat(duels.play(friend, new Throw(id, rounds + 1, PAPER))).contains(Refusal.NOT_PLAYING);
        assertThat(hook("state")).isEqualTo("finished");
        assertThat(hook("rounds")).isEqualTo(String.valueOf(rounds));
    }

    @Test
    void callingOffIsRefusedInWordsIfTheRoundWasPlayedWhileTheDialogWasOpen() {
        MatchId id = openDuel();
        click("rock");
        click("call-off");

        duelDriver.play(friend, id, 1, PAPER);
        tap("confirm");

        assertThat(notices()).containsExactly("Too late: the game had moved on, so that did not count.");
        assertThat(hook("state")).isEqualTo("choosing");
        assertThat(hook("rounds")).isEqualTo("1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"end-duel", "resign"})
    void anEndingThatWasAskedAboutAtAnotherScoreHasToBeAskedForAgain(String ending) {
        MatchId id = duelDriver.start(player, friend);
        duelDriver.play(player, id, 1, PAPER);
        duelDriver.play(friend, id, 1, ROCK);
        open("duel/" + id);
        click("rock");
        click(ending);

        duelDriver.play(friend, id, 2, PAPER);
        eventually(() -> assertThat(hook("rounds")).isEqualTo("2"));
        tap("confirm");

        assertThat(notices()).singleElement().asString().contains("moved on");
        assertThat(hook("state")).isEqualTo("choosing");
        clickAndConfirm(ending);
        assertThat(hook("state")).isEqualTo("finished");
    }

    @Test
    void aJoinThatComesTooLateIsToldWhy() {
        MatchId cancelled = duelDriver.invite(friend);
        MatchId taken = duelDriver.invite(friend);

        open("duel/" + cancelled);

        jdbc.sql("update matches set status = 'CANCELLED' where id = ?")
                .param(cancelled.text())
                .update();
        tap("join");
        assertThat(notices()).singleElement().asString().contains("moved on");

        duelDriver.join(newPlayer(), taken);
        assertThat(invites.join(player, taken)).contains(Refusal.SEAT_NOT_FREE);
    }

    @Test
    void readingTheRulesIsNotBeingAwayButReadingTheStatsIs() {
        MatchId id = openDuel();

        openRules();
        clock.advance(Duration.ofSeconds(30));
        pulse();
        assertThat(presence.isThere(id, HOST)).isTrue();

        tap("back-to-game");
        open("stats");
        clock.advance(Duration.ofSeconds(30));
        pulse();
        assertThat(presence.isThere(id, HOST)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"You", " you ", "Yoú"})
    void aFriendCalledYouIsToldApart(String name) {
        players.setName(friend, Name.of(name));
        openDuel();

        assertThat(pageText()).contains(name.strip() + " (Friend)");
    }

    @Test
    void watchersAndTheFirstLinkFollowToTheLatestRematch() {
        MatchId first = openDuel();
        openSessionOf(newPlayer());
        open("duel/" + first);

        MatchId third = rematch(rematch(first));

        eventually(() -> assertThat(matchOnShow()).isEqualTo(third));
        openSessionOf(player);
        open("duel/" + first);
        assertThat(matchOnShow()).isEqualTo(third);
    }

    @Test
    void anAcceptedRematchMovesThePageOnWithTheTally() {
        MatchId id = openDuel();
        clickAndConfirm("resign");
        assertThat(pageText()).contains("Friend wins the match", "You resigned.");
        click("rematch");
        duels.act(friend, id, DuelAction.REMATCH);
        eventually(() -> assertThat(matchOnShow()).isNotEqualTo(id));

        assertThat(table.latest(id).orElseThrow().id()).isEqualTo(matchOnShow()).isNotEqualTo(id);
        assertThat(text("tally")).isEqualTo("Matches won: 0–1");
    }

    @Test
    void aFriendWhoWaitedForTheRematchShowsAsThereWhenItBeginsAndOneWhoLeftDoesNot() {
        for (Duration gone : List.of(Duration.ZERO, Duration.ofMinutes(1))) {
            MatchId id = openDuel();
            duelDriver.resign(friend, id);
            duelDriver.rematch(friend, id);
            clock.advance(gone);
            eventually(() -> assertThat(text("rematch")).isEqualTo("Accept the rematch"));

            click("rematch");

            assertThat(find("presence").getElement().getAttribute("data-online"))
                    .isEqualTo(String.valueOf(gone.isZero()));
            assertThat(presence.isThere(matchOnShow(), HOST)).isTrue();
        }
    }

    @Test
    void aFinishedDuelHearsOfARematchHoursLaterAndPollsSlowlyWhileItIsHidden() {
        MatchId id = openDuel();
        clickAndConfirm("resign");
        clock.advance(Duration.ofHours(3));
        pulse();
        int inSight = UI.getCurrent().getPollInterval();

        report("tab-hide");
        assertThat(UI.getCurrent().getPollInterval()).isGreaterThan(2 * inSight);
        report("tab-return");
        assertThat(UI.getCurrent().getPollInterval()).isEqualTo(inSight).isPositive();

        duelDriver.rematch(friend, id);
        eventually(() -> assertThat(text("remark")).contains("wants a rematch"));
    }

    @Test
    void aPageThatIsShownAgainReadsWhatItWasNeverToldOf() {
        MatchId id = openDuel();
        jdbc.sql("update matches set status = 'GUEST_RESIGNED' where id = ?")
                .param(id.text())
                .update();

        report("tab-return");

        assertThat(hook("result")).isEqualTo("win");
    }

    @Test
    void aLinkThatLeadsNowhereSaysWhy() {
        MatchId cancelled = invites.invite(friend, Variant.CLASSIC, Format.ENDLESS);
        MatchId lapsed = invites.invite(friend, Variant.CLASSIC, Format.ENDLESS);
        duels.act(friend, cancelled, DuelAction.CANCEL_INVITE);
        clock.advance(Duration.ofDays(1));

        Map.of(cancelled, "was cancelled", lapsed, "has lapsed", "nosuchduel", "is unknown")
                .forEach((id, reason) -> {
                    open("duel/" + id);
                    assertThat(pageText()).contains("This invite " + reason);
                });
    }

    @Test
    void pushAndItsListenerLastOnlyAsLongAsThePage() {
        int before = changes.count();
        openDuel();
        assertThat(changes.count()).isEqualTo(before + 1);
        assertThat(UI.getCurrent().getPushConfiguration().getPushMode()).isEqualTo(PushMode.AUTOMATIC);

        clickAndConfirm("resign");
        open("rules");
        eventually(() -> assertThat(UI.getCurrent().getPollInterval()).isEqualTo(LiveUpdates.FOR_NEWS.toMillis()));

        assertThat(changes.count()).isEqualTo(before);
        assertThat(UI.getCurrent().getPushConfiguration().getPushMode()).isEqualTo(PushMode.DISABLED);
    }

    @Test
    void aSessionThatEndsLeavesNoListener() {
        int before = changes.count();
        openDuel();

        openSessionOf(player);

        assertThat(changes.count()).isEqualTo(before);
    }

    private MatchId openDuel() {
        MatchId id = invites.invite(player, Variant.LIZARD_SPOCK, Format.FIRST_TO_3);
        invites.join(friend, id);
        open("duel/" + id);
        return id;
    }

    private MatchId rematch(MatchId id) {
        duelDriver.resign(friend, id);
        duels.act(friend, id, DuelAction.REMATCH);
        duels.act(player, id, DuelAction.REMATCH);
        return table.latest(id).orElseThrow().id();
    }
}
