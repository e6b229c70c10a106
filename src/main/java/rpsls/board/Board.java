package rpsls.board;

import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.card;
import static rpsls.ui.Lifecycle.whileAttached;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.ComponentUtil;
import com.vaadin.flow.component.HasComponents;
import com.vaadin.flow.component.HasElement;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rpsls.match.MatchId;
import rpsls.match.Snapshot;
import rpsls.match.Throw;
import rpsls.rules.Round;
import rpsls.rules.Status;
import rpsls.rules.Weapon;
import rpsls.ui.LightButton;

/** A match on screen. It shows the snapshot that it is given; each way to play fills the slots round it. */
public class Board extends Div {

    private @Nullable Snapshot shown;

    private final PressGuard guard = new PressGuard(() -> shown == null ? null : OpenRound.in(shown));
    private final Div controls = box("controls");
    private final ScoreLine scores = new ScoreLine();
    private final RoundStrip strip = new RoundStrip();
    private final Hands hands = new Hands();
    private final Verdict verdict = new Verdict();
    private final Div remarks = box("remarks");
    private final Div evidence = box("evidence");
    private final Div footnote = box("footnote");
    private final WeaponGrid weapons;
    private final Div ending = box("ending");
    private final Div table;

    private final RulesDiagram diagram = new RulesDiagram();
    private final LastRounds lastRounds = new LastRounds();

    /** The button that shows a locked move, which is made when the board first has one. */
    private @Nullable Peek peek;

    public Board(Consumer<Throw> onThrow) {
        setId("board");
        weapons = new WeaponGrid(
                guard,
                (round, weapon) -> onThrow.accept(new Throw(new MatchId(round.of()), round.revealed() + 1, weapon)));
        remarks.getElement().setAttribute("aria-live", "polite");
        Div stage = box("stage", hands, box("words", verdict, remarks));
        table = box("table", controls, scores, strip, stage, evidence, footnote, weapons);
        Div aside = box("side-panel", card(say("rules.diagram"), diagram), card(say("board.last-rounds"), lastRounds));
        add(table, aside);
        whileAttached(this, ui -> {
            ComponentUtil.setData(ui, Board.class, this);
            return () -> ComponentUtil.setData(ui, Board.class, null);
        });
    }

    /** The board that a tab is showing, if it is showing one. */
    public static Optional<Snapshot> shownIn(UI ui) {
        return Optional.ofNullable(ComponentUtil.getData(ui, Board.class)).map(board -> board.shown);
    }

    /** The slot above the scores. */
    public HasComponents controls() {
        return controls;
    }

    /** The slot next to the opponent's name. */
    public HasComponents besideOpponent() {
        return scores.besideOpponent();
    }

    /** The slot under the result. */
    public HasComponents remarks() {
        return remarks;
    }

    /** The slot under the remarks. It takes the weapons' place when the match is over, so it must hold no control. */
    public HasComponents evidence() {
        return evidence;
    }

    /** The slot above the weapons. */
    public HasComponents footnote() {
        return footnote;
    }

    /** The slot for what to do when the match is over. It is never where a weapon was, in case a player taps on. */
    public Div ending() {
        return ending;
    }

    public PressGuard guard() {
        return guard;
    }

    /** {@link PressGuard#button}, whose action gets the id of the match on show. */
    public LightButton button(String id, String text, Consumer<MatchId> action) {
        return guard.button(id, text, round -> action.accept(new MatchId(round.of())));
    }

    public boolean shows(Snapshot snapshot) {
        return snapshot.equals(shown);
    }

    /** Shows a round of the viewer's own match that is being played back to them. */
    public void showWithoutWeapons(Snapshot snapshot, SideNames names) {
        show(snapshot, names);
        weapons.setVisible(false);
    }

    public void show(Snapshot snapshot, SideNames names) {
        Optional<Weapon> faceUp = showPeek(snapshot, names);
        showHooks(snapshot);
        scores.show(snapshot, names);
        strip.show(snapshot);
        hands.show(snapshot, faceUp);
        verdict.show(snapshot, names, faceUp);
        weapons.show(OpenRound.in(snapshot), faceUp);
        diagram.show(snapshot.variant());
        lastRounds.show(shown, snapshot);
        boolean over = isOver(snapshot);
        showEnding(over);
        weapons.setVisible(!over && !snapshot.watching());
        table.setVisible(snapshot.status() != Status.INVITING);

        if (shown != null) {
            showChangeSince(shown, snapshot);
        }
        shown = snapshot;
    }

    /** Replaces the words between the scores, until the next snapshot. */
    public void showProgress(String text) {
        scores.showProgress(text);
    }

    /** Replaces the result's headline and the sentence under it, until the next snapshot. */
    public void showWords(String headline, String sentence) {
        verdict.showWords(headline, sentence);
    }

    /** Whether the ending takes the place of the weapons. */
    protected boolean isOver(Snapshot snapshot) {
        return snapshot.status().isOver();
    }

    /** Returns the viewer's locked move, if they have asked to see it. */
    private Optional<Weapon> showPeek(Snapshot snapshot, SideNames names) {
        if (peek == null && snapshot.locked() != null) {
            peek = new Peek();
            footnote.addComponentAsFirst(peek);
        }
        return peek == null
                ? Optional.empty()
                : peek.show(snapshot.locked(), snapshot.openRound(), () -> show(snapshot, names));
    }

    /** Adds or removes the ending. A hidden one would keep its hooks in the page. */
    private void showEnding(boolean over) {
        if (!over) {
            ending.removeFromParent();
        } else if (ending.getParent().isEmpty()) {
            table.addComponentAtIndex(table.indexOf(evidence), ending);
        }
    }

    private void showHooks(Snapshot snapshot) {
        OpenRound.in(snapshot).nameOn(this);
        attribute(this, "data-state", state(snapshot));
        attribute(this, "data-result", snapshot.result());
        nameLastWeapons(this, snapshot);
    }

    /** Names both weapons of the last round on an element, which also lights any rules diagram inside it. */
    public static void nameLastWeapons(HasElement component, Snapshot snapshot) {
        Optional<Round> last = snapshot.lastRound().map(round -> round.seenFrom(snapshot.seat()));
        attribute(component, "data-you", last.map(Round::host));
        attribute(component, "data-opponent", last.map(Round::guest));
    }

    private static String state(Snapshot snapshot) {
        return switch (snapshot.status()) {
            case INVITING -> "inviting";
            case PLAYING -> snapshot.locked() == null ? "choosing" : "waiting";
            default -> "finished";
        };
    }

    private void showChangeSince(Snapshot before, Snapshot now) {
        int rounds = now.score().rounds();
        if (rounds != before.score().rounds()) {
            // A CSS animation starts again only when its name changes, so reveals take turns between two names.
            boolean even = "even".equals(getElement().getAttribute("data-reveal"));
            attribute(this, "data-reveal", rounds == 0 ? null : even ? "odd" : "even");
        }
    }
}
