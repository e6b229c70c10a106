package rpsls.board;

import static java.util.Objects.requireNonNull;
import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Components.write;
import static rpsls.ui.Lifecycle.whileAttached;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.ComponentUtil;
import com.vaadin.flow.component.HasComponents;
import com.vaadin.flow.component.HasElement;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rpsls.match.MatchId;
import rpsls.match.Snapshot;
import rpsls.match.Throw;
import rpsls.opponent.habit.Habit;
import rpsls.rules.FiveInARow;
import rpsls.rules.Format;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Status;
import rpsls.rules.Weapon;
import rpsls.ui.Cue;
import rpsls.ui.LightButton;
import rpsls.ui.SoundToggle;

/** A match on screen. It shows the snapshot that it is given; each way to play fills the slots round it. */
public class Board extends Div {

    private @Nullable Snapshot shown;

    private final PressGuard guard = new PressGuard(() -> shown == null ? null : OpenRound.in(shown));
    private final Div controls = box("controls");
    private final ScoreLine scores = new ScoreLine();
    private final RoundHistory history = new RoundHistory();
    private final Hands hands = new Hands();
    private final Verdict verdict = new Verdict();
    private final Paragraph stakes = withId(new Paragraph(), "stakes");
    private final Div remarks = box("remarks", stakes);
    private final Div evidence = box("evidence");
    private final Div footnote = box("footnote");
    private final WeaponGrid weapons;
    private final Div ending = box("ending");
    private final Div table;

    private final RulesDiagram diagram = new RulesDiagram();
    private final SoundToggle sound = new SoundToggle();

    /** The button that shows a locked move, which is made when the board first has one. */
    private @Nullable Peek peek;

    /** Only a board on which a match has just been won has one. */
    private @Nullable Celebration celebration;

    /** The meter, which is made when the board first shows five in a row. */
    private @Nullable RunMeter meter;

    public Board(Consumer<Throw> onThrow) {
        setId("board");
        weapons = new WeaponGrid(
                guard,
                (round, weapon) -> onThrow.accept(new Throw(new MatchId(round.of()), round.revealed() + 1, weapon)));
        Cue.THROW.playOnPress(weapons);
        remarks.getElement().setAttribute("aria-live", "polite");
        Div stage = box("stage", hands, box("words", verdict, remarks));
        table = box("table", controls, scores, history, stage, evidence, footnote, weapons);
        Div aside = box("side-panel", card(say("rules.diagram"), diagram));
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

    /** The slot under the remarks. */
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
        history.show(snapshot);
        names.face().ifPresent(face -> face.showOn(this));
        showStakes(new Stakes(snapshot), names);
        if (snapshot.format() == Format.FIVE_IN_A_ROW) {
            showRun(snapshot.recent());
        }
        hands.show(snapshot, names, faceUp);
        verdict.show(snapshot, names, faceUp);
        weapons.show(OpenRound.in(snapshot), faceUp);
        diagram.show(snapshot.variant());
        boolean over = isOver(snapshot);
        showEnding(over);
        weapons.setVisible(!over && !snapshot.watching());
        table.setVisible(snapshot.status() != Status.INVITING);

        placeSoundToggle();
        showCelebration(snapshot);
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

    /** Keeps every known round in the history while the match is played, rather than one row of the latest. */
    protected final void showEveryRound() {
        history.showEveryRound();
    }

    /** For a board that names its format elsewhere, and so need not spell it out before the first throw. */
    protected final void leaveOutGoal() {
        verdict.leaveOutGoal();
    }

    /** Tells the opponent's habit over the rounds that show it, until the next snapshot. */
    public void tell(Habit habit) {
        history.show(requireNonNull(shown), new ToldHabit(habit));
    }

    /** Whether the ending takes the place of the weapons. */
    protected boolean isOver(Snapshot snapshot) {
        return snapshot.status().isOver();
    }

    /** Returns the viewer's locked move, if they have asked to see it. */
    private Optional<Weapon> showPeek(Snapshot snapshot, SideNames names) {
        if (peek == null && snapshot.locked() != null) {
            peek = new Peek();
            footnote.addComponentAtIndex(footnote.indexOf(sound) + 1, peek);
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

    private void showStakes(Stakes next, SideNames names) {
        write(stakes, next.words(names));
        attribute(this, "data-match-point", next.isMatchPoint() ? "" : null);
    }

    private void showRun(List<Round> played) {
        if (meter == null) {
            meter = new RunMeter();
            table.addComponentAtIndex(table.indexOf(history), meter);
        }
        int run = FiveInARow.run(played);
        OptionalInt cracked = FiveInARow.crackedIn(played);
        meter.show(run);
        attribute(this, "data-run", String.valueOf(run));
        attribute(this, "data-cracked", cracked.isPresent() ? String.valueOf(cracked.getAsInt()) : null);
    }

    /** An invite has no table, and its host may want to hear the friend arrive. */
    private void placeSoundToggle() {
        Div place = table.isVisible() ? footnote : this;
        if (!place.getElement().equals(sound.getElement().getParent())) {
            place.addComponentAsFirst(sound);
        }
    }

    private static boolean isWon(Snapshot snapshot) {
        return !snapshot.watching() && snapshot.result().equals(Optional.of(Outcome.WIN));
    }

    /** Throws confetti as a match is won, and not again for someone who comes back to it. */
    private void showCelebration(Snapshot now) {
        boolean won = isWon(now);
        if (won && celebration == null && shown != null && shown.matchId().equals(now.matchId()) && !isWon(shown)) {
            celebration = new Celebration();
            add(celebration);
        } else if (!won && celebration != null) {
            celebration.removeFromParent();
            celebration = null;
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
        if (!now.matchId().equals(before.matchId())) {
            getElement().removeAttribute("data-reveal");
            return;
        }
        boolean revealed = now.score().rounds() != before.score().rounds();
        if (revealed) {
            // A CSS animation starts again only when its name changes, so reveals take turns between two names.
            boolean even = "even".equals(getElement().getAttribute("data-reveal"));
            attribute(this, "data-reveal", even ? "odd" : "even");
        }
        if (revealed || now.status() != before.status()) {
            cueFor(now, revealed).ifPresent(cue -> cue.play(this));
        }
    }

    /** The match's result comes before its last round's. */
    private static Optional<Cue> cueFor(Snapshot now, boolean revealed) {
        if (isWon(now)) {
            return Optional.of(Cue.MATCH_WON);
        }
        return now.result()
                .or(() -> now.lastRound().filter(round -> revealed).map(round -> round.outcome(now.seat())))
                .map(outcome -> switch (outcome) {
                    case WIN -> Cue.WIN;
                    case DRAW -> Cue.DRAW;
                    case LOSS -> Cue.LOSS;
                })
                .or(() -> Optional.of(Cue.YOUR_MOVE).filter(cue -> now.isPlayable()));
    }
}
