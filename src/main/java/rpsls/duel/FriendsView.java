package rpsls.duel;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.vaadin.lineawesome.LineAwesomeIcon;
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
import rpsls.ui.Tile;

/** Where a game with friends is begun, and where those that wait for someone are found again. */
@Route(value = "duel", layout = MainLayout.class)
@Menu(order = 2, title = "nav.friends", icon = LineAwesomeIconUrl.USER_FRIENDS_SOLID)
@PageTitle("nav.duel")
public final class FriendsView extends LivePage<Lists> {

    private final PlayerId player;
    private final DuelReader reader;
    private final List<FriendsLink> otherWays;
    private final Div groupsAbove = box("lists");
    private final Div groupsBelow = box("lists");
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

        name.saveWhenLeft();
        Div ways = box("tiles", name, duel(name, invites), challenge(name, invites));
        otherWays.forEach(way -> ways.add(way.create()));
        add(box("heading", new H2(say("nav.duel"))), above, groupsAbove, ways, groupsBelow, below);
    }

    private Tile duel(NameField name, Invites invites) {
        Choices<Format> format = Choices.of("format", Format.CHOICES, Format.FIRST_TO_3);
        Choices<Variant> variant = variants();
        Runnable invite = () -> name.saveThen(
                () -> Address.goTo(DuelView.class, invites.invite(player, variant.getValue(), format.getValue())));
        name.onEnter(invite);

        return new Tile(new LightButton("create-invite", "", invite), LineAwesomeIcon.HAND_SCISSORS, "way.duel")
                .withOptions(styled(format, "two-by-two"), variant, start("start-duel", invite));
    }

    private Tile challenge(NameField name, Invites invites) {
        Choices<Variant> variant = variants();
        Runnable begin =
                () -> name.saveThen(() -> Address.goTo(DuelView.class, invites.challenge(player, variant.getValue())));

        return new Tile(new LightButton("create-challenge", "", begin), LineAwesomeIcon.ENVELOPE, "way.challenge")
                .withOptions(variant, start("start-challenge", begin));
    }

    private static Choices<Variant> variants() {
        return Choices.of("weapons", List.of(Variant.values()), Variant.LIZARD_SPOCK);
    }

    private static LightButton start(String id, Runnable action) {
        return styled(new LightButton(id, say("way.start"), action), "primary");
    }

    @Override
    protected void arrive() {
        groupsAbove.removeAll();
        groupsBelow.removeAll();
        for (FriendsLink way : otherWays) {
            Div place = way.movesFor(player, this).waiting() > 0 ? groupsAbove : groupsBelow;
            way.listFor(player).ifPresent(place::add);
        }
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
