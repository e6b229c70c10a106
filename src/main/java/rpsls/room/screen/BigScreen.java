package rpsls.room.screen;

import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import java.util.List;
import java.util.Optional;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.room.RoomCode;
import rpsls.room.RoomSnapshot;
import rpsls.room.game.Bracket;
import rpsls.room.game.Phase;
import rpsls.room.game.Scoreboard;
import rpsls.ui.Icon;
import rpsls.ui.LightButton;
import rpsls.ui.Script;

/** What the host's page adds for a whole hall: the code, each reveal as an event, a knockout's pairs and bracket, and the podium. */
final class BigScreen extends Div {
    private final String typeAt;
    private final Div corner = box("corner");
    private final Div scene = box("scene");
    private Optional<PairList> pairs = Optional.empty();
    private List<Object> builtFor = List.of();

    /** @param typeAt where a room's code can be typed */
    BigScreen(String typeAt) {
        this.typeAt = typeAt;
        addClassName("big-screen");
    }

    /** The part that belongs in the page's heading. */
    Div corner() {
        return corner;
    }

    void show(RoomSnapshot view, Optional<RoomSnapshot> before) {
        setVisible(view.hosting());
        corner.setVisible(view.hosting());
        if (!view.hosting()) {
            return;
        }
        Scoreboard board = view.scoreboard();
        if (before.filter(last ->
                        last.hosting() && last.room().code().equals(view.room().code()))
                .isEmpty()) {
            fillCorner(view.room().code());
        }
        List<Object> content = List.of(
                board,
                board.entrants().stream()
                        .map(entrant -> view.label(entrant.number()))
                        .toList());
        if (!content.equals(builtFor)) {
            builtFor = content;
            build(view, before.filter(last -> RoomCues.reveals(last, view)).isPresent());
        }
        pairs.ifPresent(list -> list.showWhoHasActed(view));
    }

    private void fillCorner(RoomCode code) {
        LightButton fill = styled(new LightButton("full-screen", ""), "icon-only");
        fill.add(new Icon(LineAwesomeIcon.EXPAND_SOLID));
        attribute(fill, "aria-label", say("room.full-screen"));
        fill.addAttachListener(attach -> Script.call(fill, "fillScreenOnClick"));
        corner.removeAll();
        corner.add(box("code-in-view", new Span(typeAt), new Span(code.spaced())), fill);
    }

    /** A reveal plays only as it happens. Anything else that changes the game takes it away, with the names in it. */
    private void build(RoomSnapshot view, boolean revealing) {
        Scoreboard board = view.scoreboard();
        removeAll();
        scene.removeAll();
        Optional<Bracket> bracket = Bracket.of(board);
        pairs = bracket.map(under -> new PairList(view, under));
        pairs.ifPresent(scene::add);
        bracket.filter(under -> under.stageSize() > 2 && under.stageSize() <= Bracket.CHARTED)
                .ifPresent(under -> scene.add(new BracketChart(view, under)));
        if (board.phase() == Phase.FINISHED) {
            scene.add(new Podium(view));
        }
        add(scene);
        if (revealing) {
            add(new Reveal(view));
        }
    }
}
