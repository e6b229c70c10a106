package rpsls.daily;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.guarded;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import rpsls.player.Name;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.shell.MainLayout;
import rpsls.shell.NameField;
import rpsls.ui.LightButton;

/** A player's circles, and where a new one is made. */
@Route(value = "circle", layout = MainLayout.class)
@PageTitle("circle.title")
public final class CirclesView extends Div {
    CirclesView(PlayerId player, Players players, Circles circles, CirclesLink lists) {
        addClassNames("page", "narrow");
        add(box("heading", new H2(say("circle.heading")), styled(new Paragraph(say("circle.about")), "muted")));
        lists.listFor(player).ifPresent(this::add);
        NameField name = new NameField(player, players);
        TextField title = NameField.forAnything("circle-name", say("circle.name"));
        title.setPlaceholder(say("circle.unnamed"));
        Runnable create = () -> {
            if (title.isInvalid()) {
                title.focus();
            } else {
                name.saveThen(() -> CircleView.goTo(circles.create(player, Name.of(title.getValue()))));
            }
        };
        add(card(
                say("circle.new"),
                title,
                name,
                styled(
                        guarded(new LightButton("create-circle", say("circle.create")))
                                .onClick(create),
                        "primary")));
    }
}
