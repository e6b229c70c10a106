package rpsls.shell;

import static com.github.mvysny.kaributesting.v10.LocatorJ._find;
import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SPOCK;

import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.dom.Element;
import java.util.List;
import org.junit.jupiter.api.Test;
import rpsls.support.ViewTest;

class RulesViewTest extends ViewTest {

    @Test
    void listsTheTenRulesAndLightsTheOneThatDecidedTheLastRound() {
        play(ROCK, SPOCK);

        open("rules");

        assertThat(_find(ListItem.class))
                .hasSize(10)
                .filteredOn(item -> item.getElement().hasAttribute("aria-current"))
                .extracting(item -> visibleText(item.getElement()))
                .containsExactly("Spock vaporizes Rock");
        Element page = _get(RulesView.class).getElement();
        assertThat(List.of(page.getAttribute("data-you"), page.getAttribute("data-opponent")))
                .containsExactly("rock", "spock");
    }
}
