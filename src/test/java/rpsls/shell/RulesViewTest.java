package rpsls.shell;

import static com.github.mvysny.kaributesting.v10.LocatorJ._find;
import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SPOCK;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.dom.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rpsls.support.ViewTest;

class RulesViewTest extends ViewTest {

    @Test
    void listsTheTenRulesAndLightsTheOneThatDecidedTheLastRound() {
        play(ROCK, SPOCK);

        openRules();

        assertThat(_find(_get(Rules.class), ListItem.class))
                .hasSize(10)
                .filteredOn(item -> item.getElement().hasAttribute("aria-current"))
                .extracting(item -> visibleText(item.getElement()))
                .containsExactly("Spock vaporizes Rock");
        Element page = _get(Rules.class).getElement();
        assertThat(page.getAttribute("data-you")).isEqualTo("rock");
        assertThat(page.getAttribute("data-opponent")).isEqualTo("spock");
    }

    @ParameterizedTest
    @ValueSource(strings = {"daily", "room", "stats"})
    void closingThemLeavesThePageAsItWas(String page) {
        open(page);
        Component before = UI.getCurrent().getCurrentView();

        openRules();
        tap("back-to-game");

        assertThat(_find(Rules.class)).isEmpty();
        assertThat(UI.getCurrent().getCurrentView()).isSameAs(before);
    }

    @Test
    void aLinkOpensThemAsAPage() {
        open("rules");

        assertThat(pageText()).contains("Spock vaporizes Rock", "Play the computer");
    }
}
