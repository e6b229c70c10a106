package rpsls.ui;

import static rpsls.ui.Parts.data;
import static rpsls.ui.Words.say;

import rpsls.rules.Round;
import rpsls.rules.Seat;

/** The last few rounds in words, each with both hands. */
final class LastRounds extends RoundList {

    private static final int ROWS = 4;

    LastRounds() {
        super(ROWS);
        addClassName("last-rounds");
        data(this, "empty", say("board.no-rounds"));
    }

    @Override
    String item(int number, Round round, Seat seat) {
        return "<li value='" + number + "' data-left='" + round.weapon(seat).slug() + "' data-right='"
                + round.weapon(seat.other()).slug() + "'>" + Markup.escape(RuleSentence.text(round)) + "</li>";
    }
}
