package rpsls.board;

import static rpsls.ui.Words.isolated;
import static rpsls.ui.Words.say;

import rpsls.match.Snapshot;
import rpsls.player.Label;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Score;
import rpsls.rules.Seat;
import rpsls.rules.Weapon;

/** The game's nouns in the language of the page. */
public final class GameWords {

    private GameWords() {}

    public static String name(Weapon weapon) {
        return say("weapon." + weapon.slug());
    }

    public static String name(Outcome outcome) {
        return say("outcome." + outcome.slug());
    }

    /** Both weapons of a round, for the style sheet to paint. */
    public static String hands(Round round) {
        return round.host().slug() + " " + round.guest().slug();
    }

    /** What someone in a group is called. Without a name, or with one that would confuse, they get their number. */
    public static String label(Label label) {
        String text = label.name().map(own -> isolated(own.text())).orElseGet(() -> say("side.player"));
        return label.numbered() || label.name().isEmpty() ? text + " #" + label.number() : text;
    }

    public static String score(Snapshot match) {
        return score(match.score(), match.seat());
    }

    /** A score as one seat sees it, its own wins first. */
    public static String score(Score score, Seat seat) {
        return say("board.score", score.wins(seat), score.wins(seat.other()));
    }
}
