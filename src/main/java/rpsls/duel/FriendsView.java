package rpsls.duel;

import static java.util.stream.Collectors.toSet;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Routes.urlOf;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Key;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.vaadin.lineawesome.LineAwesomeIconUrl;
import rpsls.match.MatchId;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.rules.Format;
import rpsls.rules.Variant;
import rpsls.shell.FriendsLink;
import rpsls.shell.LivePage;
import rpsls.shell.LiveSnapshot;
import rpsls.shell.LiveSnapshot.Wait;
import rpsls.shell.LiveUpdates;
import rpsls.shell.MainLayout;
import rpsls.shell.NameField;
import rpsls.storage.Change;
import rpsls.ui.Choices;
import rpsls.ui.LightButton;

/** Where a duel is begun, and where those that wait for someone are found again. */
@Route(value = "duel", layout = MainLayout.class)
@Menu(order = 2, title = "nav.friends", icon = LineAwesomeIconUrl.USER_FRIENDS_SOLID)
@PageTitle("nav.duel")
public final class FriendsView extends LivePage<FriendsView.Lists> {
    record Lists(Map<Heading, List<DuelSnapshot>> duels, List<Friends.Friend> friends, Wait awaits, Instant steadyUntil)
            implements LiveSnapshot {}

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
        super(updates, "page", "narrow");
        this.player = player;
        this.reader = reader;
        this.friends = friends;
        Choices<Format> format = Choices.of("format", Format.CHOICES, Format.FIRST_TO_3);
        Choices<Variant> variant = Choices.of("weapons", List.of(Variant.values()), Variant.LIZARD_SPOCK);
        NameField name = new NameField(player, players);
        Runnable invite =
                () -> name.saveThen(() -> goTo(invites.invite(player, variant.getValue(), format.getValue())));
        Runnable challenge = () -> name.saveThen(() -> goTo(invites.challenge(player, variant.getValue())));
        name.addKeyPressListener(Key.ENTER, press -> invite.run());
        Div heading = box("heading", new H2(say("nav.duel")));
        heading.add(box(
                "other-ways",
                otherWays.stream().map(way -> styled(way.create(), "pill")).toArray(Anchor[]::new)));
        heading.add(styled(new Paragraph(say("duel.about")), "muted"));
        add(
                heading,
                above,
                box(
                        "lists",
                        otherWays.stream()
                                .flatMap(way -> way.listFor(player).stream())
                                .toArray(Section[]::new)),
                card(
                        say("duel.new"),
                        styled(format, "two-by-two"),
                        variant,
                        name,
                        styled(new LightButton("create-invite", say("invite.create")).onClick(invite), "primary"),
                        new LightButton("create-challenge", say("challenge.create")).onClick(challenge)),
                below);
    }

    private static void goTo(MatchId id) {
        UI.getCurrent().navigate(urlOf(DuelView.class, id));
    }

    @Override
    protected Set<Change> changes() {
        return Set.of(DuelChange.ofAnyFor(player));
    }

    @Override
    protected Optional<Lists> read() {
        Map<Heading, List<DuelSnapshot>> duels = reader.list(player);
        Set<MatchId> untold = duels.values().stream()
                .flatMap(List::stream)
                .filter(duel -> duel.awaitsPlayback() || !duel.board().status().isOver())
                .map(DuelSnapshot::id)
                .collect(toSet());
        DuelReader.Waiting waiting = reader.waiting(player);
        return Optional.of(new Lists(duels, friends.of(player, untold), waiting.awaits(), waiting.steadyUntil()));
    }

    @Override
    protected void show(Lists lists) {
        FriendLists.fill(above, below, lists.duels(), lists.friends());
    }
}
