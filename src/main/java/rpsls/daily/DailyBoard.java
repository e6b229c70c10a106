package rpsls.daily;

import static rpsls.rules.Seat.HOST;
import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.muted;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Components.write;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.html.UnorderedList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import rpsls.board.Board;
import rpsls.board.GameWords;
import rpsls.board.HabitWords;
import rpsls.board.SealLine;
import rpsls.board.SideNames;
import rpsls.match.MatchId;
import rpsls.match.Snapshot;
import rpsls.match.Throw;
import rpsls.opponent.habit.Habit;
import rpsls.ui.LightButton;
import rpsls.ui.TitledDialog;

/** The board with what the puzzle adds to it. */
final class DailyBoard extends Board {

    /** What a player can ask for. */
    record Actions(Consumer<Throw> play, ObjIntConsumer<MatchId> guess) {}

    private final Actions actions;
    private final Span date = styled(new Span(), "pill");
    private final PuzzleRounds rounds = new PuzzleRounds();
    private final SealLine seal = new SealLine();

    DailyBoard(Actions actions) {
        super(actions.play());
        this.actions = actions;
        footnote().add(seal, date, styled(new LightButton("help", say("daily.help"), DailyBoard::openHelp), "pill"));
    }

    /** Shows a try, with what goes under it once it is finished. */
    void show(DailySnapshot daily, Optional<DailyEnding> under) {
        Snapshot match = daily.board();
        show(match, SideNames.against(say("daily.creature"), match));
        attribute(this, "data-puzzle", daily.day().toString());
        attribute(this, "data-late", daily.late() ? "" : null);
        write(date, PuzzleWords.date(daily.day(), daily.late()));
        seal.show(daily.seals());
        showScoreToBeat(daily);
        showEvidence(daily);
        ending().removeAll();
        if (daily.isGuessing()) {
            attribute(this, "data-state", "guessing");
            showWords(say("daily.ask"), say("daily.order"));
            ending().add(guesses(daily.guesses()));
        }
        daily.ending().ifPresent(ending -> {
            showWords(say(ending.named() ? "daily.named" : "daily.missed"), HabitWords.sentence(ending.habit()));
        });
        under.ifPresent(ending()::add);
    }

    private void showScoreToBeat(DailySnapshot daily) {
        controls().removeAll();
        daily.toBeat().ifPresent(goal -> {
            Optional<String> verdict = daily.verdict().map(outcome -> switch (outcome) {
                case WIN -> "ahead";
                case DRAW -> "level";
                case LOSS -> "behind";
            });
            String key = "daily.to-beat" + verdict.map("."::concat).orElse("");
            Paragraph line = new Paragraph(say(key, GameWords.score(goal, HOST), GameWords.score(daily.board())));
            attribute(line, "data-verdict", verdict.orElse(null));
            controls().add(withId(line, "to-beat"));
        });
    }

    /** Before anyone's very first throw there are no rounds to show, so the help is there instead. */
    private void showEvidence(DailySnapshot daily) {
        if (daily.firstEver()) {
            evidence().removeAll();
            evidence().add(withId(help(), "first-help"));
        } else if (rounds.getParent().isEmpty()) {
            evidence().removeAll();
            evidence().add(rounds);
        }
        rounds.show(daily.board().recent(), daily.ending().map(DailySnapshot.Ending::habit));
    }

    private static UnorderedList help() {
        UnorderedList lines = styled(new UnorderedList(), "help");
        Stream.of("kinds", "pairs", "test").forEach(line -> lines.add(new ListItem(say("daily.help." + line))));
        return lines;
    }

    private static void openHelp() {
        TitledDialog.show(say("daily.help.title"), box("stack", help(), muted(say("daily.order"))));
    }

    private Div guesses(List<Habit> habits) {
        Div buttons = withId(new Div(), "guesses");
        for (Habit habit : habits) {
            int choice = habits.indexOf(habit);
            buttons.add(button(
                    "guess-" + (choice + 1),
                    HabitWords.sentence(habit),
                    id -> actions.guess().accept(id, choice)));
        }
        return buttons;
    }
}
