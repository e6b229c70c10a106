package rpsls.daily.circle;

import static rpsls.ui.Address.urlOf;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.board.GameWords;
import rpsls.daily.PuzzleWords;
import rpsls.player.Label;
import rpsls.player.PlayerId;
import rpsls.shell.LivePage;
import rpsls.shell.LiveUpdates;
import rpsls.shell.MainLayout;
import rpsls.shell.NameField;
import rpsls.storage.Change;
import rpsls.ui.Address;
import rpsls.ui.BrowserZone;
import rpsls.ui.Confirmation;
import rpsls.ui.Notice;
import rpsls.ui.PublicAddress;
import rpsls.ui.PublicAddresses;

/** One circle: its week for a member, and the way in for someone who has its link. */
@Route(value = "circle/:id", layout = MainLayout.class)
@PageTitle("circle.title")
public final class CircleView extends LivePage<CircleSnapshot> {
    private final PlayerId player;
    private final ObjectProvider<NameField> names;
    private final Circles circles;
    private final CircleReader reader;
    private final PublicAddress address;
    private CircleLink link = CircleLink.in("");
    private ZoneId zone = ZoneOffset.UTC;
    private int weeksAgo;
    private @Nullable CircleBoard board;

    CircleView(
            PlayerId player,
            ObjectProvider<NameField> names,
            Circles circles,
            CircleReader reader,
            PublicAddresses addresses,
            LiveUpdates updates) {
        super(updates);
        this.player = player;
        this.names = names;
        this.circles = circles;
        this.reader = reader;
        address = addresses.current();
    }

    @Override
    protected void enter(Address asked) {
        link = CircleLink.in(asked.id());
        weeksAgo = 0;
        board = null;
    }

    /** Keeps the browser's time zone, since a reading that another's result brings about has no request to tell it. */
    @Override
    protected void arrive() {
        zone = BrowserZone.offset();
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
            // The invitation is built once, so that another's joining does not wipe a name that is being typed.
            if (shown().filter(before -> before.results().isEmpty()).isEmpty()) {
                String title = CircleWords.name(seen.circle());
                String about = say("circle.join.about", seen.circle().size());
                Runnable join = () -> act(() -> circles.join(player, link));
                showOnly(names.getObject().inInvitation(LineAwesomeIcon.PUZZLE_PIECE_SOLID, title, about, join));
            }
            return;
        }
        if (board == null) {
            board = new CircleBoard(actions(), names.getObject(), address);
        }
        if (!seen.circle().link().equals(link)) {
            link = seen.circle().link();
            Address.replace(urlOf(CircleView.class, link));
        }
        showOnly(board);
        board.show(seen);
    }

    private CircleBoard.Actions actions() {
        return new CircleBoard.Actions(
                weeks -> act(() -> weeksAgo = Math.max(0, weeksAgo + weeks)),
                () -> act(() -> circles.announceNewsOf(player)),
                name -> act(() -> circles.rename(player, link.id(), name)),
                () -> Confirmation.ask("leave-circle", () -> {
                    circles.leave(player, link.id());
                    UI.getCurrent().navigate(CirclesView.class);
                }),
                this::remove,
                () -> Confirmation.ask("replace-link", () -> act(() -> circles.replaceLink(player, link.id()))));
    }

    private void remove(Label member) {
        Runnable remove = () -> act(() -> circles.remove(player, link.id(), member.number()));
        Confirmation.ask("remove-member", remove, GameWords.label(member));
    }
}
