package rpsls.replay;

import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;

import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.router.QueryParameters;
import elemental.json.Json;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.mock.web.MockHttpServletResponse;
import org.springframework.test.web.servlet.request.MockMvcRequestBuilders;
import rpsls.match.MatchId;
import rpsls.opponent.OpponentKind;
import rpsls.player.Name;
import rpsls.player.PlayerId;
import rpsls.rules.Format;
import rpsls.rules.Variant;
import rpsls.shell.preview.LinkPreview;
import rpsls.support.HistoryTest;
import rpsls.ui.Address;

class SharingTest extends HistoryTest {
    @Autowired
    Replays replays;

    @Test
    void aLinkPreviewsAsItsResultAndItsPictureIsServed() throws Exception {
        MatchId id = playSolo(
                OpponentKind.MIND_READER,
                Format.FIRST_TO_3,
                Variant.CLASSIC,
                List.of(PAPER, ROCK, SCISSORS, PAPER, PAPER));

        LinkPreview preview = previewOf(id, "");
        MockHttpServletResponse picture = request(
                player,
                MockMvcRequestBuilders.get("/pictures/" + preview.picture().slug() + ".png"));

        assertThat(preview.title()).isEqualTo("3–1 against the Mind Reader");
        assertThat(preview.picture().slug()).isEqualTo("3-1-wdlww");
        assertThat(picture.getHeader("Cache-Control")).contains("max-age", "public");
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(picture.getContentAsByteArray()));
        assertThat(image.getWidth()).isEqualTo(1200);
        assertThat(image.getHeight()).isEqualTo(630);
        assertThat(IntStream.of(-2, 0).map(step -> image.getRGB(600 + 104 * step, 490) & 0xffffff))
                .as("the first and third marks")
                .containsExactly(0x35e3e3, 0xff7ac8);
    }

    @ParameterizedTest
    @CsvSource({
        "weapons, 200",
        "face-off, 200",
        "puzzle, 200",
        "crowd, 200",
        "1234567-890-, 200",
        "1-1-x, 404",
        "12345678-0-w, 404"
    })
    void onlyPicturesThatCanBeMeantArePainted(String slug, int status) throws Exception {
        assertThat(request(player, MockMvcRequestBuilders.get("/pictures/" + slug + ".png"))
                        .getStatus())
                .isEqualTo(status);
    }

    @Test
    void aGuestWhoWonByResignationSharesHowItEndedAndFromTheirOwnSide() {
        players.setName(player, Name.of("<b>Bo"));
        MatchId duel = startDuel("Sam");
        playDuel(duel, 1, ROCK, PAPER);
        duelDriver.resign(friend, duel);
        clock.advance(Duration.ofMinutes(1));
        open("duel/" + duel);
        assertThat(shared("share"))
                .contains("I beat Sam, who resigned at 0–1")
                .endsWith("/matches/" + duel + "?side=guest");

        openSessionOf(newPlayer());
        open("matches/" + duel + "?side=guest");

        assertThat(text("result-card")).contains("<b>Bo: 0–1 against Sam", "<b>Bo wins the match. Sam resigned.");
        assertThat(hook("you")).isEqualTo("rock");
        assertThat(previewOf(duel, "side=guest").picture().slug()).isEqualTo("0-1-l");
        assertThat(shared("share")).contains("<b>Bo: 0–1 against Sam").endsWith("?side=guest");
    }

    @Test
    void endlessPlayIsSharedAsTheScoreSoFar() {
        open("?format=endless");
        play(ROCK, SCISSORS, SCISSORS);
        MatchId id = matchOnShow();
        tap("options");
        assertThat(shared("share")).contains("2–0 so far against Random");

        open("?format=10-rounds");
        open("matches/" + id);
        tap("last");
        assertThat(text("result")).contains("The score so far: 2–0");
        open("stats");
        assertThat(text("past-matches")).contains("Score so far").doesNotContain("Abandoned");
    }

    @ParameterizedTest
    @CsvSource({"paper, You beat 1–0!", "rock, 'You matched 1–0, but'", "scissors, You did not beat 1–0"})
    void theButtonStartsTheSameMatchWithThatScoreToBeatAndTheEndSaysHowItWent(String second, String verdict) {
        MatchId theirs = playEndless(List.of(PAPER, ROCK));
        PlayerId visitor = newPlayer();
        openSessionOf(visitor);
        open("matches/" + theirs);
        assertThat(text("beat")).isEqualTo("Beat 1–0");

        dice.load(IntStream.of(0, 0));
        open(((Anchor) find("beat")).getHref());
        assertThat(text("remark")).isEqualTo("The score to beat is 1–0, in 2 rounds.");
        click("paper");
        openSessionOf(visitor);
        click(second);

        assertThat(text("debrief")).startsWith(verdict);
    }

    @Test
    void theScoreToBeatShowsBesideTheOfferToGoBackToAMatchThatWasLeftForIt() {
        MatchId theirs = playEndless(List.of(PAPER, ROCK));
        openSessionOf(newPlayer());
        play(ROCK, SCISSORS);

        open("?beat=" + theirs);

        assertThat(text("remark")).contains("The score to beat is 1–0", "You left a match at 1–0");
        assertThat(isShown("undo")).isTrue();
    }

    @Test
    void aBrowserThatCanNeitherShareNorCopyIsShownTheText() {
        open("matches/" + playEndless(List.of(PAPER)));

        fire(find("share").getElement(), "copy-refused", Json.createObject());

        assertThat(visibleText(_get(Dialog.class).getElement())).contains(shared("share"));
    }

    private LinkPreview previewOf(MatchId id, String query) {
        return replays.preview(new Address(ReplayView.class, id.text(), QueryParameters.fromString(query)))
                .orElseThrow();
    }
}
