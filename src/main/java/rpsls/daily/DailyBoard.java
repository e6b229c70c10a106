package rpsls.daily;

import static rpsls.rules.Seat.HOST;
import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Components.write;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.html.UnorderedList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rpsls.board.Board;
import rpsls.board.GameWords;
import rpsls.board.SealLine;
import rpsls.match.MatchId;
import rpsls.match.Snapshot;
import rpsls.match.Throw;
import rpsls.ui.LightButton;
import rpsls.ui.PublicAddress;
import rpsls.ui.TitledDialog;

/** The board with what the puzzle adds to it. */
final class DailyBoard {
    static final String[] PAGE_CLASSES = {"fills", "daily"};

    /** What a player can ask for. */
    record Actions(Consumer<Throw> play, ObjIntConsumer<MatchId> guess, Runnable openCurrent, Runnable createCircle) {
        static final Actions NONE = new Actions(thrown -> {}, (id, place) -> {}, () -> {}, () -> {});
    }

    private final Board board;
    private final Actions actions;
    private final PublicAddress address;
    private final Span date = styled(new Span(), "pill");
    private final RoundTable rounds = new RoundTable();
    private final SealLine seal = new SealLine();

    DailyBoard(Actions actions, PublicAddress address) {
        this.actions = actions;
        this.address = address;
        board = new Board(actions.play());
        board.footnote()
                .add(
                        seal,
                        date,
                        styled(new LightButton("help", say("daily.help")).onClick(DailyBoard::openHelp), "pill"));
    }

    Board component() {
        return board;
    }

    /** @param offer what else to put under a finished puzzle */
    void show(DailySnapshot daily, Optional<Component> offer) {
        Snapshot match = daily.board();
        board.show(match, PuzzleWords.names(match));
        attribute(board, "data-puzzle", daily.day().toString());
        attribute(board, "data-late", daily.late() ? "" : null);
        write(date, PuzzleWords.date(daily.day(), daily.late()));
        seal.show(daily.seals());
        showScoreToBeat(daily);
        showEvidence(daily);
        board.ending().removeAll();
        if (daily.isGuessing()) {
            attribute(board, "data-state", "guessing");
            board.showWords(say("daily.ask"), say("daily.order"));
            board.ending().add(guesses(daily.guesses()));
        }
        daily.ending().ifPresent(ending -> {
            board.showWords(say(ending.named() ? "daily.named" : "daily.missed"), PuzzleWords.sentence(ending.habit()));
            board.ending().add(new DailyEnding(daily, ending, offer, address, actions));
        });
    }

    private void showScoreToBeat(DailySnapshot daily) {
        board.controls().removeAll();
        daily.toBeat().ifPresent(goal -> {
            Optional<String> verdict = daily.verdict().map(outcome -> switch (outcome) {
                case WIN -> "ahead";
                case DRAW -> "level";
                case LOSS -> "behind";
            });
            Paragraph line = withId(
                    new Paragraph(say(
                            "daily.to-beat" + verdict.map("."::concat).orElse(""),
                            GameWords.score(goal, HOST),
                            GameWords.score(daily.board().score(), HOST))),
                    "to-beat");
            attribute(line, "data-verdict", verdict.orElse(null));
            board.controls().add(line);
        });
    }

    /** Before anyone's very first throw there are no rounds to show, so the help has their place. */
    private void showEvidence(DailySnapshot daily) {
        if (daily.firstEver()) {
            board.evidence().removeAll();
            board.evidence().add(withId(help(), "first-help"));
        } else if (rounds.getParent().isEmpty()) {
            board.evidence().removeAll();
            board.evidence().add(rounds);
        }
        rounds.show(daily.board().recent(), daily.ending().map(DailySnapshot.Ending::habit));
    }

    private static UnorderedList help() {
        UnorderedList lines = styled(new UnorderedList(), "help");
        Stream.of("kinds", "pairs", "test").forEach(line -> lines.add(new ListItem(say("daily.help." + line))));
        return lines;
    }

    private static void openHelp() {
        TitledDialog dialog = new TitledDialog(say("daily.help.title"));
        dialog.add(box("stack", help(), styled(new Paragraph(say("daily.order")), "muted")));
        dialog.open();
    }

    private Div guesses(List<PuzzleHabit> habits) {
        Div buttons = withId(new Div(), "guesses");
        IntStream.range(0, habits.size())
                .forEach(place -> buttons.add(board.button(
                        "guess-" + (place + 1),
                        PuzzleWords.sentence(habits.get(place)),
                        id -> actions.guess().accept(id, place))));
        return buttons;
    }
}
