package rpsls.daily.circle;

import static rpsls.ui.Components.card;
import static rpsls.ui.Components.guarded;
import static rpsls.ui.Components.heading;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import java.util.List;
import rpsls.player.PlayerId;
import rpsls.shell.MainLayout;
import rpsls.shell.NameField;
import rpsls.ui.Address;
import rpsls.ui.LightButton;

/** A player's circles, and where a new one is made. */
@Route(value = "circle", layout = MainLayout.class)
@PageTitle("circle.title")
public final class CirclesView extends Div {
    CirclesView(PlayerId player, NameField name, Circles circles, CircleReader reader) {
        addClassNames("page", "narrow");
        add(heading(say("circle.heading"), say("circle.about")));
        List<Circle> own = reader.of(player);
        if (!own.isEmpty()) {
            add(withId(CircleRows.of(own), "your-circles"));
        }
        CircleNameField title = new CircleNameField();
        Runnable create = () -> title.submit(
                given -> name.saveThen(() -> Address.goTo(CircleView.class, circles.create(player, given))));
        LightButton button = guarded(new LightButton("create-circle", say("circle.create"), create));
        add(card(say("circle.new"), title, name, styled(button, "primary")));
    }
}
