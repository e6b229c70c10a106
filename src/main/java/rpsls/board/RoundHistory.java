package rpsls.board;

import static rpsls.rules.Seat.HOST;
import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import java.util.function.ObjIntConsumer;
import org.jsoup.nodes.Element;
import rpsls.match.Snapshot;
import rpsls.rules.Round;
import rpsls.ui.Markup;

/** The latest rounds as both sides' weapons, oldest first. A screen reader gets each as a sentence. */
final class RoundHistory extends Div {

    /** As many as a phone can show large. A longer match shows the rest on further rows once it is over. */
    private static final int ROW = 10;

    private final Markup list = withId(new Markup("ol"), "history");

    private boolean everyRound;

    RoundHistory() {
        addClassName("history");
        attribute(list, "aria-label", say("board.history"));
        add(list);
    }

    void showEveryRound() {
        everyRound = true;
    }

    void show(Snapshot snapshot) {
        fill(snapshot, (item, number) -> {});
    }

    /** Shows a finished match's rounds under the habit that they followed. */
    void show(Snapshot snapshot, ToldHabit habit) {
        fill(snapshot, (item, number) -> habit.mark(item, number, snapshot));
        addComponentAsFirst(habit);
    }

    private void fill(Snapshot snapshot, ObjIntConsumer<Element> mark) {
        getChildren().filter(ToldHabit.class::isInstance).findAny().ifPresent(this::remove);
        int last = snapshot.score().rounds();
        int known = snapshot.recent().size();
        int first = last - (everyRound || snapshot.status().isOver() ? known : Math.min(known, ROW)) + 1;
        attribute(this, "data-short", snapshot.format().length().orElse(ROW) < ROW ? "" : null);
        list.fill(rounds -> {
            for (int number = first; number <= last; number++) {
                mark.accept(
                        describe(
                                rounds.appendElement("li"),
                                snapshot.round(number).seenFrom(snapshot.seat())),
                        number);
            }
        });
    }

    private static Element describe(Element item, Round own) {
        return item.attr("data-you", own.host().slug())
                .attr("data-opponent", own.guest().slug())
                .attr("data-outcome", own.outcome(HOST).slug())
                .text(say("board.listed", GameWords.name(own.outcome(HOST)), RuleSentence.text(own)));
    }
}
