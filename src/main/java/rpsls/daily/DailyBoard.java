package rpsls.daily;

import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Components.write;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import rpsls.board.Board;
import rpsls.board.SealLine;
import rpsls.match.MatchId;
import rpsls.match.Snapshot;
import rpsls.match.Throw;
import rpsls.ui.PublicAddress;

/** The board with what the puzzle adds to it. */
final class DailyBoard {
    static final String[] PAGE_CLASSES = {"fills", "daily"};

    private final Board board;
    private final ObjIntConsumer<MatchId> onGuess;
    private final Runnable openNext;
    private final PublicAddress address;
    private final Span date = styled(new Span(), "pill");
    private final RoundTable rounds = new RoundTable();
    private final SealLine seal = new SealLine();

    DailyBoard(Consumer<Throw> onThrow, ObjIntConsumer<MatchId> onGuess, Runnable openNext, PublicAddress address) {
        this.openNext = openNext;
        this.address = address;
        this.onGuess = onGuess;
        board = new Board(onThrow);
        board.evidence().add(rounds);
        board.footnote().add(seal, date);
    }

    Board component() {
        return board;
    }

    void show(DailySnapshot daily) {
        Snapshot match = daily.board();
        board.show(match, PuzzleWords.names(match));
        attribute(board, "data-puzzle", daily.day().toString());
        write(date, PuzzleWords.date(daily.day()));
        seal.show(daily.sealHash(), daily.opened());
        rounds.show(match.recent(), daily.ending().map(DailySnapshot.Ending::habit));
        board.ending().removeAll();
        if (daily.isGuessing()) {
            attribute(board, "data-state", "guessing");
            board.showWords(say("daily.ask"), say("daily.order"));
            board.ending().add(guesses(daily.guesses()));
        }
        daily.ending().ifPresent(ending -> {
            board.showWords(say(ending.named() ? "daily.named" : "daily.missed"), PuzzleWords.sentence(ending.habit()));
            board.ending().add(new DailyEnding(daily, ending, address, openNext));
        });
    }

    private Div guesses(List<PuzzleHabit> habits) {
        Div buttons = withId(new Div(), "guesses");
        IntStream.range(0, habits.size())
                .forEach(place -> buttons.add(board.button(
                        "guess-" + (place + 1),
                        PuzzleWords.sentence(habits.get(place)),
                        id -> onGuess.accept(id, place))));
        return buttons;
    }
}
