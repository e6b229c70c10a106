package rpsls.board;

import static rpsls.rules.Seat.HOST;
import static rpsls.ui.Components.attribute;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.OrderedList;
import com.vaadin.flow.dom.Element;
import org.jspecify.annotations.Nullable;
import rpsls.match.Snapshot;
import rpsls.rules.Round;

/** The last few rounds in words, each with both hands. As a match goes on, only its new rounds are sent. */
final class LastRounds extends OrderedList {

    private static final int ROWS = 4;

    LastRounds() {
        addClassName("last-rounds");
        attribute(this, "data-empty", say("board.no-rounds"));
    }

    void show(@Nullable Snapshot before, Snapshot now) {
        int rounds = now.score().rounds();
        int listed = 0;
        if (before != null
                && before.matchId().equals(now.matchId())
                && before.score().rounds() <= rounds) {
            listed = before.score().rounds();
        } else {
            getElement().removeAllChildren();
        }
        for (int number = Math.max(listed, rounds - ROWS) + 1; number <= rounds; number++) {
            getElement().appendChild(row(number, now.round(number).seenFrom(now.seat())));
        }
        while (getElement().getChildCount() > ROWS) {
            getElement().removeChild(0);
        }
    }

    private static Element row(int number, Round own) {
        String text = say("board.listed", GameWords.name(own.outcome(HOST)), RuleSentence.text(own));
        return new Element("li")
                .setAttribute("value", String.valueOf(number))
                .setAttribute("data-hands", GameWords.hands(own))
                .setProperty("innerText", text);
    }
}
