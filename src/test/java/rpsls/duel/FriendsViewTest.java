package rpsls.duel;

import static com.github.mvysny.kaributesting.v10.LocatorJ._find;
import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.ROCK;

import com.vaadin.flow.component.BlurNotifier.BlurEvent;
import com.vaadin.flow.component.ComponentUtil;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.NativeDetails;
import com.vaadin.flow.component.textfield.TextField;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import rpsls.match.MatchId;
import rpsls.rules.Format;
import rpsls.support.HistoryTest;
import rpsls.ui.Tile;

class FriendsViewTest extends HistoryTest {
    @Autowired
    Duels duels;

    @Test
    void aNameThatIsTypedHereGoesAlongToTheRoomForm() {
        open("duel");
        TextField name = (TextField) find("name");
        name.setValue("Ann");
        ComponentUtil.fireEvent(name, new BlurEvent<>(name, true));

        open("room");

        assertThat(((TextField) find("name")).getValue()).isEqualTo("Ann");
    }

    @Test
    void aHostWhoHasGoneToPlayAloneIsToldOnEveryPageUntilTheyThrow() {
        MatchId id = duelDriver.invite(player);
        openSessionOf(player);
        assertThat(isShown("your-move")).isFalse();

        duelDriver.join(friend, id);
        eventually(() -> assertThat(text("your-move")).endsWith("1"));
        open("stats");
        assertThat(text("your-move")).endsWith("1");
        assertThat(UI.getCurrent().getInternals().getTitle()).startsWith("Your move (1)");

        duelDriver.play(player, id, 1, ROCK);
        eventually(() -> assertThat(isShown("your-move")).isFalse());
    }

    @Test
    void itOpensWithThreeChoicesWhoseOptionsAreFoldedAway() {
        open("duel");

        assertThat(_find(Tile.class))
                .extracting(tile -> tile.getComponentAt(0).getId().orElseThrow())
                .containsExactly("create-invite", "create-challenge", "rooms");
        assertThat(_find(NativeDetails.class)).hasSize(2).noneMatch(NativeDetails::isOpen);
        assertThat(_find(NativeDetails.class))
                .allMatch(options ->
                        visibleText(options.getSummary().getElement()).equals("Options"));
        assertThat(isShown("circles")).isFalse();
    }

    @Test
    void aDuelIsMadeWithTheOptionsOfItsChoice() {
        open("duel");
        choose("How long is a match?", Format.FIRST_TO_5);

        tap("start-duel");

        assertThat(pageText()).contains("First to 5. No need to wait here.");
    }

    @Test
    void aPlayerWithNoOpenDuelNeverPolls() {
        open("duel");

        assertThat(UI.getCurrent().getPollInterval()).isNegative();
    }

    @Test
    void eachDuelIsListedByWhomItWaitsForAndAResultUntilItIsSeen() {
        MatchId mine = startDuel("Amy");
        MatchId theirs = startDuel("Amy");
        MatchId won = startDuel("Amy");
        duelDriver.play(player, theirs, 1, ROCK);
        duelDriver.resign(friend, won);

        open("duel");
        assertThat(Stream.of("list-your-move", "list-their-move", "list-new-result")
                        .map(list -> _get(find(list), Anchor.class).getHref()))
                .containsExactly("duel/" + mine, "duel/" + theirs, "duel/" + won);
        assertThat(text("friends")).contains("Amy", "1–0");

        open("duel/" + won);
        open("duel");
        assertThat(isShown("list-new-result")).isFalse();
    }

    @Test
    void theListFollowsAResignationWhileItIsOpen() {
        MatchId id = startDuel("Amy");
        open("duel");

        duelDriver.resign(friend, id);

        eventually(() -> assertThat(text("list-new-result")).contains("Amy", "Win"));
    }

    @Test
    void aRematchIsHeardOfOnAnyPageLongAfterTheDuel() {
        MatchId id = startDuel("Amy");
        duelDriver.resign(friend, id);
        open("duel/" + id);
        clock.advance(Duration.ofDays(2));
        openSessionOf(player);
        assertThat(UI.getCurrent().getPollInterval()).isPositive();
        assertThat(isShown("your-move")).isFalse();

        duelDriver.rematch(friend, id);

        eventually(() -> assertThat(text("your-move")).endsWith("1"));
    }
}
