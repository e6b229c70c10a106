package rpsls.duel;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Routes.urlOf;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.html.UnorderedList;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.Route;
import java.util.List;
import org.vaadin.lineawesome.LineAwesomeIconUrl;
import rpsls.board.GameWords;
import rpsls.match.Snapshot;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.rules.Format;
import rpsls.rules.Status;
import rpsls.rules.Variant;
import rpsls.shell.MainLayout;
import rpsls.shell.NameField;
import rpsls.ui.Choices;

/** Where an invite is made, and where unfinished duels are found again. */
@Route(value = "duel", layout = MainLayout.class)
@Menu(order = 1, title = "nav.friends", icon = LineAwesomeIconUrl.USER_FRIENDS_SOLID)
public final class InviteView extends Div implements HasDynamicTitle {

    InviteView(PlayerId player, Players players, Duels duels, DuelReader reader) {
        addClassNames("page", "narrow");
        Choices<Format> format = Choices.of("format", List.of(Format.values()), Format.FIRST_TO_3);
        Choices<Variant> variant = Choices.of("weapons", List.of(Variant.values()), Variant.LIZARD_SPOCK);
        NameField name = new NameField(player, players);
        Button create = withId(styled(new Button(say("invite.create")), "primary"), "create-invite");
        create.addClickListener(click -> name.saveThen(() -> UI.getCurrent()
                .navigate(urlOf(DuelView.class, duels.invite(player, variant.getValue(), format.getValue())))));

        add(box("heading", new H2(say("nav.duel")), styled(new Paragraph(say("duel.about")), "muted")));
        List<DuelSnapshot> unfinished = reader.unfinished(player);
        if (!unfinished.isEmpty()) {
            UnorderedList list = withId(styled(new UnorderedList(), "rows"), "unfinished");
            unfinished.forEach(duel -> list.add(new ListItem(row(duel))));
            add(card(say("duel.unfinished"), list));
        }
        add(card(say("duel.new"), styled(format, "two-by-two"), variant, name, create));
    }

    private static Anchor row(DuelSnapshot duel) {
        Snapshot match = duel.board();
        boolean inviting = match.status() == Status.INVITING;
        String state = duel.isYourMove() ? say("duel.your-move") : say("duel.waiting");
        return new Anchor(
                urlOf(DuelView.class, match.matchId()),
                box(
                        "what",
                        new Span(
                                inviting
                                        ? say("duel.open-invite")
                                        : duel.names().right()),
                        new Span(Lobby.terms(match, UI.getCurrent().getLocale()))),
                box("how", new Span(inviting ? "" : GameWords.score(match.score(), match.seat())), new Span(state)));
    }

    @Override
    public String getPageTitle() {
        return say("app.page-title", say("nav.duel"));
    }
}
