package rpsls.replay;

import static com.github.mvysny.kaributesting.v10.LocatorJ._click;
import static com.github.mvysny.kaributesting.v10.LocatorJ._find;
import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;
import static rpsls.rules.Weapon.SPOCK;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.NativeButton;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import rpsls.match.MatchId;
import rpsls.opponent.OpponentKind;
import rpsls.player.Name;
import rpsls.rules.Format;
import rpsls.rules.Variant;
import rpsls.support.HistoryTest;

class ReplayViewTest extends HistoryTest {

    @Test
    void keysStepThroughTheRoundsWithTheScoreAsItStood() {
        open("matches/" + playEndless(List.of(PAPER, SCISSORS, SPOCK, ROCK)));
        List<String> seen = new ArrayList<>(List.of(position()));

        for (String key : List.of("ArrowRight", "End", "ArrowLeft", "Home", "ArrowLeft")) {
            pressKey(ReplayPlayer.REPLAY_KEY, key);
            seen.add(position());
        }

        assertThat(seen)
                .containsExactly(
                        "1 paper 1:0", "2 scissors 1:1", "4 rock 2:1", "3 spock 2:1", "1 paper 1:0", "1 paper 1:0");
        assertThat(isShown("rock")).isFalse();
    }

    @Test
    void autoPlayStopsAtTheEnd() {
        open("matches/" + playSolo(Format.FIRST_TO_3, List.of(PAPER, PAPER, PAPER)));

        tap("autoplay");
        pulse();
        pulse();

        assertThat(text("result")).contains("You win the match!");
        assertThat(UI.getCurrent().getPollInterval()).isNegative();
    }

    @Test
    void aLongMatchIsPaged() {
        open("matches/" + playEndless(Collections.nCopies(45, PAPER)));

        tap("all-rounds");
        tap("page-on");
        tap("page-on");
        assertThat(_find(NativeButton.class)).hasSize(5);
        _click(_get(
                NativeButton.class,
                spec -> spec.withPredicate(
                        entry -> visibleText(entry.getElement()).equals("43. Paper covers RockWin"))));

        assertThat(position()).isEqualTo("43 paper 43:0");
    }

    @Test
    void aStrangerSeesRevealedRoundsAndNothingElseOfThePlayer() {
        players.setName(player, Name.of("Zoë"));
        MatchId id = playSolo(OpponentKind.MIND_READER, Format.TEN_ROUNDS, Variant.LIZARD_SPOCK, List.of(PAPER));
        open("?opponent=mind-reader");
        assertThat(isShown("seal")).isTrue();

        openSessionOf(newPlayer());
        open("matches/" + id);

        assertThat(pageText()).contains("Player scores").doesNotContain("Zoë", "It expected");
        assertThat(isShown("seal")).isFalse();
        assertThat(isShown("review")).isFalse();
    }

    @Test
    void yourOwnReplayShowsWhatTheMindReaderExpectedInEachRound() {
        open("?opponent=mind-reader&format=endless");
        List<String> live = new ArrayList<>();
        // By the end of these, the crowd that other tests have left has no say.
        for (int round = 1; round <= 10; round++) {
            click(round < 10 ? "rock" : "paper");
            live.add(text("forecast"));
        }

        open("matches/" + matchOnShow());

        for (String said : live) {
            assertThat(text("review")).isEqualTo(said);
            pressKey(ReplayPlayer.REPLAY_KEY, "ArrowRight");
        }
        assertThat(live.get(8)).contains("Knew it.");
        assertThat(live.get(9)).contains("Huh. I expected Rock.");
    }

    @Test
    void anUnknownMatchSaysSo() {
        open("matches/nosuchmatch");

        assertThat(pageText()).contains("There is no replay here");
    }

    @Test
    void shareGivesASummaryAndOneLink() {
        open("?format=first-to-3&weapons=3");
        play(ROCK, SCISSORS, ROCK, PAPER, SCISSORS, SCISSORS);

        assertThat(shared("share").replaceAll("http://[^/]*", "").lines())
                .containsExactly("🖖 RPSLS: I beat Random, 3–1", "✅➖❌✅✅", "/matches/" + hook("match"));
    }

    private static String position() {
        return hook("rounds") + " " + hook("you") + " " + text("your-score") + ":" + text("opponent-score");
    }

    @Test
    void eachWayToPlayLabelsItsOwnReplays() {
        MatchId duel = startDuel("Amy");
        playDuel(duel, 1, ROCK, PAPER);

        open("matches/" + duel);
        assertThat(pageText()).contains("Duel", "Amy scores");
        assertThat(_get(Anchor.class, spec -> spec.withClasses("button")).getHref())
                .isEqualTo("duel");

        open("matches/" + playEndless(List.of(ROCK)));
        assertThat(_get(Anchor.class, spec -> spec.withClasses("button")).getHref())
                .startsWith("?opponent=random&format=endless&weapons=5");
    }
}
