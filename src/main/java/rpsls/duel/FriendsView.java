package rpsls.duel;

import static java.util.stream.Collectors.toSet;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.styled;
import static rpsls.ui.DoubleTap.countedOnce;
import static rpsls.ui.Lifecycle.whileAttached;
import static rpsls.ui.Routes.urlOf;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Key;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.Route;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.vaadin.lineawesome.LineAwesomeIconUrl;
import rpsls.match.MatchId;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.rules.Format;
import rpsls.rules.Variant;
import rpsls.shell.FriendsLink;
import rpsls.shell.LiveUpdates;
import rpsls.shell.MainLayout;
import rpsls.shell.NameField;
import rpsls.ui.Choices;
import rpsls.ui.LightButton;

/** Where a duel is begun, and where those that wait for someone are found again. */
@Route(value = "duel", layout = MainLayout.class)
@Menu(order = 2, title = "nav.friends", icon = LineAwesomeIconUrl.USER_FRIENDS_SOLID)
public final class FriendsView extends Div implements HasDynamicTitle {

    private final PlayerId player;
    private final DuelReader reader;
    private final Friends friends;
    private final Div above = box("lists");
    private final Div below = box("lists");

    FriendsView(
            PlayerId player,
            Players players,
            Invites invites,
            DuelReader reader,
            Friends friends,
            LiveUpdates updates,
            List<FriendsLink> otherWays) {
        this.player = player;
        this.reader = reader;
        this.friends = friends;
        addClassNames("page", "narrow");
        Choices<Format> format = Choices.of("format", Format.CHOICES, Format.FIRST_TO_3);
        Choices<Variant> variant = Choices.of("weapons", List.of(Variant.values()), Variant.LIZARD_SPOCK);
        NameField name = new NameField(player, players);
        Runnable invite =
                () -> name.saveThen(() -> open(invites.invite(player, variant.getValue(), format.getValue())));
        Runnable challenge = () -> name.saveThen(() -> open(invites.challenge(player, variant.getValue())));
        name.addKeyPressListener(Key.ENTER, press -> invite.run());
        Div heading = box("heading", new H2(say("nav.duel")));
        otherWays.forEach(way -> heading.add(styled(way.create(), "pill")));
        heading.add(styled(new Paragraph(say("duel.about")), "muted"));
        add(
                heading,
                above,
                card(
                        say("duel.new"),
                        styled(format, "two-by-two"),
                        variant,
                        name,
                        styled(
                                countedOnce(new LightButton("create-invite", say("invite.create")).onClick(invite)),
                                "primary"),
                        countedOnce(new LightButton("create-challenge", say("challenge.create")).onClick(challenge))),
                below);
        showLists();
        whileAttached(this, ui -> {
            updates.listen(ui, new DuelListChanged(player), this::showLists);
            return () -> updates.stop(ui);
        });
    }

    private static void open(MatchId id) {
        UI.getCurrent().navigate(urlOf(DuelView.class, id));
    }

    private void showLists() {
        Map<Standing, List<DuelSnapshot>> duels = reader.list(player);
        Set<MatchId> untold = duels.values().stream()
                .flatMap(List::stream)
                .filter(duel -> duel.unfolds() || !duel.board().status().isOver())
                .map(DuelSnapshot::id)
                .collect(toSet());
        FriendLists.fill(above, below, duels, friends.of(player, untold));
    }

    @Override
    public String getPageTitle() {
        return say("app.page-title", say("nav.duel"));
    }
}
