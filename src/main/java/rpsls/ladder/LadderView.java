package rpsls.ladder;

import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.muted;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.OrderedList;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import java.util.Optional;
import org.vaadin.lineawesome.LineAwesomeIconUrl;
import rpsls.board.Face;
import rpsls.opponent.OpponentKind;
import rpsls.player.PlayerId;
import rpsls.shell.FirstScreen;
import rpsls.shell.LadderPage;
import rpsls.shell.MainLayout;
import rpsls.shell.Page;
import rpsls.ui.Icon;
import rpsls.ui.PublicAddress;
import rpsls.ui.PublicAddresses;

/** The whole climb at a glance, and the one rival to play next. */
@Route(value = LadderView.ROUTE, layout = MainLayout.class)
@Menu(order = 0.5, title = "nav.ladder", icon = LineAwesomeIconUrl.MOUNTAIN_SOLID)
@PageTitle("opponent.ladder")
@FirstScreen
public final class LadderView extends Page<Climb> implements LadderPage {
    static final String ROUTE = "ladder";

    private final PlayerId player;
    private final LadderReader reader;
    private final PublicAddress address;

    LadderView(PlayerId player, LadderReader reader, PublicAddresses addresses) {
        super("page", "narrow", "climb");
        this.player = player;
        this.reader = reader;
        address = addresses.current();
    }

    @Override
    protected Optional<Climb> read() {
        return Optional.of(reader.climbOf(player));
    }

    @Override
    protected void show(Climb climb) {
        boolean atTheTop = climb.next().isEmpty();
        Span total = withId(new Span(say("ladder.total", climb.stars(), Climb.ALL_STARS)), "all-stars");
        OrderedList rivals = withId(new OrderedList(), "ladder");
        Rival.ALL.forEach(rival -> rivals.add(rung(rival, climb)));
        Div actions = box("actions");
        climb.suggested()
                .ifPresent(rival ->
                        actions.add(RivalView.link(atTheTop ? "ladder.improve" : "ladder.play", rival, climb)));
        if (atTheTop) {
            actions.add(Summit.shareButton(climb, address));
        }
        removeAll();
        add(box(
                "heading",
                new H2(say("opponent.ladder")),
                total,
                muted(say(atTheTop ? "ladder.top" : "ladder.about"))));
        add(box("beyond", beyond(OpponentKind.HABIT), beyond(OpponentKind.MIND_READER)), rivals, actions);
    }

    private static ListItem rung(Rival rival, Climb climb) {
        boolean open = climb.isOpen(rival);
        Span name = styled(new Span(RivalLooks.name(rival)), "name");
        Component[] parts = {
            portrait(RivalLooks.face(rival)),
            name,
            open ? new StarRow(climb.stars(rival)) : styled(new Span(say("ladder.locked")), "visually-hidden")
        };
        ListItem rung = new ListItem(open ? new Anchor(RivalView.addressToPlay(rival, climb), parts) : new Div(parts));
        attribute(rung, "data-stars", String.valueOf(climb.stars(rival)));
        attribute(rung, "data-open", String.valueOf(open));
        attribute(rung, "aria-current", climb.next().equals(Optional.of(rival)) ? "step" : null);
        return rung;
    }

    /** One of the opponents who wait past the Dragon, and are open to everyone. */
    private static Anchor beyond(OpponentKind kind) {
        return new Anchor(Summit.addressOf(kind), portrait(Face.of(kind)), new Span(say("opponent." + kind.slug())));
    }

    private static Span portrait(Face face) {
        Span portrait = styled(new Span(new Icon(face.icon())), "portrait");
        portrait.getStyle().set("--face-colour", face.colour());
        return portrait;
    }
}
