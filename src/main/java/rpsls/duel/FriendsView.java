package rpsls.duel;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.muted;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.vaadin.lineawesome.LineAwesomeIconUrl;
import rpsls.duel.DuelReader.Lists;
import rpsls.player.PlayerId;
import rpsls.rules.Format;
import rpsls.rules.Variant;
import rpsls.shell.FriendsLink;
import rpsls.shell.LivePage;
import rpsls.shell.LiveUpdates;
import rpsls.shell.MainLayout;
import rpsls.shell.NameField;
import rpsls.storage.Change;
import rpsls.ui.Address;
import rpsls.ui.Choices;
import rpsls.ui.LightButton;

/** Where a duel is begun, and where those that wait for someone are found again. */
@Route(value = "duel", layout = MainLayout.class)
@Menu(order = 2, title = "nav.friends", icon = LineAwesomeIconUrl.USER_FRIENDS_SOLID)
@PageTitle("nav.duel")
public final class FriendsView extends LivePage<Lists> {

    private final PlayerId player;
    private final DuelReader reader;
    private final List<FriendsLink> otherWays;
    private final Div groups = box("lists");
    private final Div above = box("lists");
    private final Div below = box("lists");

    FriendsView(
            PlayerId player,
            NameField name,
            Invites invites,
            DuelReader reader,
            LiveUpdates updates,
            List<FriendsLink> otherWays) {
        super(updates, "page", "narrow");
        this.player = player;
        this.reader = reader;
        this.otherWays = otherWays;

        Choices<Format> format = Choices.of("format", Format.CHOICES, Format.FIRST_TO_3);
        Choices<Variant> variant = Choices.of("weapons", List.of(Variant.values()), Variant.LIZARD_SPOCK);
        Runnable invite =
                () -> Address.goTo(DuelView.class, invites.invite(player, variant.getValue(), format.getValue()));
        Runnable challenge = () -> Address.goTo(DuelView.class, invites.challenge(player, variant.getValue()));
        Div links = box("other-ways");

        for (FriendsLink way : otherWays) {
            links.add(styled(way.create(), "pill"));
        }
        Section newDuel = card(
                say("duel.new"),
                styled(format, "two-by-two"),
                variant,
                name,
                styled(name.submitButton("create-invite", say("invite.create"), invite), "primary"),
                new LightButton("create-challenge", say("challenge.create"), () -> name.saveThen(challenge)));
        add(box("heading", new H2(say("nav.duel")), links, muted(say("duel.about"))), above, groups, newDuel, below);
    }

    @Override
    protected void arrive() {
        groups.removeAll();
        otherWays.forEach(way -> way.listFor(player).ifPresent(groups::add));
    }

    @Override
    protected Set<Change> changes() {
        return Set.of(DuelChange.ofAnyFor(player));
    }

    @Override
    protected Optional<Lists> read() {
        return Optional.of(reader.lists(player));
    }

    @Override
    protected void show(Lists lists) {
        FriendLists.fill(above, below, lists);
    }
}
