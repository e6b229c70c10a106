package rpsls.board;

import static rpsls.ui.Words.say;

import rpsls.rules.Score;
import rpsls.rules.Seat;
import rpsls.rules.Weapon;

/** The game's nouns in the language of the page. */
public final class GameWords {

    private GameWords() {}

    public static String name(Weapon weapon) {
        return say("weapon." + weapon.slug());
    }

    /** A score as one seat sees it, its own wins first. */
    public static String score(Score score, Seat seat) {
        return say("board.score", score.wins(seat), score.wins(seat.other()));
    }
}
