package rpsls.daily;

import static rpsls.ui.Components.styled;
import static rpsls.ui.Routes.urlOf;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Key;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.board.GameWords;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.shell.LivePage;
import rpsls.shell.LiveUpdates;
import rpsls.shell.MainLayout;
import rpsls.shell.NameField;
import rpsls.storage.Change;
import rpsls.ui.BrowserZone;
import rpsls.ui.Confirmation;
import rpsls.ui.LightButton;
import rpsls.ui.MessagePanel;
import rpsls.ui.Notice;
import rpsls.ui.PublicAddress;
import rpsls.ui.PublicAddresses;
import rpsls.ui.Routes;

/** One circle: its week for a member, and the way in for someone who has its link. */
@Route(value = "circle/:id", layout = MainLayout.class)
@PageTitle("circle.title")
public final class CircleView extends LivePage<CircleSnapshot> {
    private final PlayerId player;
    private final Players players;
    private final Circles circles;
    private final CircleReader reader;
    private final PublicAddress address;
    private CircleLink link = CircleLink.in("");
    private ZoneId zone = ZoneOffset.UTC;
    private int weeksAgo;
    private @Nullable CircleBoard board;

    CircleView(
            PlayerId player,
            Players players,
            Circles circles,
            CircleReader reader,
            PublicAddresses addresses,
            LiveUpdates updates) {
        super(updates);
        this.player = player;
        this.players = players;
        this.circles = circles;
        this.reader = reader;
        address = addresses.current();
    }

    static void goTo(CircleLink link) {
        UI.getCurrent().navigate(urlOf(CircleView.class, link));
    }

    @Override
    protected void enter(BeforeEnterEvent event) {
        link = CircleLink.in(Routes.idIn(event.getRouteParameters()));
        weeksAgo = 0;
        board = null;
    }

    @Override
    protected void open() {
        BrowserZone.offsetNow(offset -> {
            zone = offset;
            super.open();
        });
    }

    @Override
    protected Set<Change> changes() {
        return Set.of(new Circle.Changed(link.id()));
    }

    @Override
    protected Optional<CircleSnapshot> read() {
        Optional<CircleSnapshot> seen = reader.read(link, player, zone, weeksAgo);
        if (board != null && seen.flatMap(CircleSnapshot::results).isEmpty()) {
            board = null;
            Notice.show(say("circle.removed"));
        }
        return seen;
    }

    @Override
    protected Component whyNot() {
        return PuzzleWords.deadEnd("circle.closed." + reader.whyClosed(link));
    }

    @Override
    protected void show(CircleSnapshot seen) {
        if (seen.results().isEmpty()) {
            // Drawn once, so that another's joining does not wipe a name that is being typed.
            if (shown().filter(before -> before.results().isEmpty()).isEmpty()) {
                showOnly(wayIn(seen.circle()));
            }
            return;
        }
        if (board == null) {
            board = new CircleBoard(actions(), new NameField(player, players), address);
        }
        if (!seen.circle().link().equals(link)) {
            link = seen.circle().link();
            Routes.showAddress(urlOf(CircleView.class, link));
        }
        showOnly(board);
        board.show(seen);
    }

    private Component wayIn(Circle circle) {
        NameField name = new NameField(player, players);
        Runnable join = () -> name.saveThen(() -> act(() -> circles.join(player, link)));
        name.addKeyPressListener(Key.ENTER, press -> join.run());
        return styled(
                new MessagePanel(
                        LineAwesomeIcon.PUZZLE_PIECE_SOLID,
                        CircleWords.name(circle),
                        say("circle.join.about", circle.size()),
                        name,
                        styled(new LightButton("join", say("invite.join")).onClick(join), "primary")),
                "joining");
    }

    private CircleBoard.Actions actions() {
        return new CircleBoard.Actions(
                weeks -> act(() -> weeksAgo = Math.max(0, weeksAgo + weeks)),
                () -> act(() -> circles.announceNewsOf(player)),
                () -> Confirmation.ask("leave-circle", () -> {
                    circles.leave(player, link.id());
                    UI.getCurrent().navigate(CirclesView.class);
                }),
                member -> Confirmation.ask(
                        "remove-member",
                        () -> act(() ->
                                circles.remove(player, link.id(), member.label().number())),
                        GameWords.label(member.label())),
                () -> Confirmation.ask("replace-link", () -> act(() -> circles.replaceLink(player, link.id()))));
    }
}
