package rpsls.ui;

import static rpsls.rules.Weapon.SPOCK;
import static rpsls.ui.Parts.styled;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.HasElement;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Header;
import com.vaadin.flow.component.html.Main;
import com.vaadin.flow.component.html.Nav;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.RouterLayout;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.player.PlayerId;
import rpsls.player.Players;

/** The toolbar, and the page under it. */
public final class Frame extends Div implements RouterLayout {

    private final Main main = new Main();

    Frame(PlayerId player, Players players) {
        addClassName("frame");
        Anchor home = styled(new Anchor(".", WeaponIcons.of(SPOCK).create()), "brand");
        home.add(styled(new Span(say("app.name")), "long"), styled(new Span(say("app.short-name")), "short"));

        Button settings = new Button(
                say("nav.settings"),
                LineAwesomeIcon.COG_SOLID.create(),
                click -> new SettingsDialog(player, players).open());
        settings.setId("settings");

        Nav nav = new Nav(
                link("duel", LineAwesomeIcon.USER_FRIENDS_SOLID),
                link("stats", LineAwesomeIcon.CHART_BAR),
                link("rules", LineAwesomeIcon.BOOK_OPEN_SOLID),
                settings);
        add(styled(new Header(new H1(home), nav), "toolbar"), main);
    }

    private static Anchor link(String route, LineAwesomeIcon icon) {
        return new Anchor(route, icon.create(), new Span(say("nav." + route)));
    }

    @Override
    public void showRouterLayoutContent(HasElement content) {
        main.getElement().appendChild(content.getElement());
    }
}
