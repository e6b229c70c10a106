package rpsls.daily;

import java.util.EnumSet;
import java.util.Set;
import rpsls.rules.Round;
import rpsls.rules.Slugged;
import rpsls.rules.Weapon;

/** One way to pick a weapon from the round before. The Creature is the guest, and "next" follows the buttons. */
enum Rule implements Slugged {
    OWN,
    AFTER_OWN,
    BEFORE_OWN,
    YOURS,
    AFTER_YOURS,
    BEFORE_YOURS,
    ROCK,
    PAPER,
    SCISSORS,
    LIZARD,
    SPOCK,
    TWO_AFTER_OWN,
    TWO_BEFORE_OWN,
    TWO_AFTER_YOURS,
    TWO_BEFORE_YOURS,
    WINNER,
    LOSER,
    AFTER_WINNER,
    BEFORE_WINNER;

    /** The rules that are plain enough to be joined. */
    static Set<Rule> plain() {
        return EnumSet.range(OWN, SPOCK);
    }

    Weapon after(Round last) {
        return switch (this) {
            case OWN -> last.guest();
            case AFTER_OWN -> along(last.guest(), 1);
            case BEFORE_OWN -> along(last.guest(), -1);
            case TWO_AFTER_OWN -> along(last.guest(), 2);
            case TWO_BEFORE_OWN -> along(last.guest(), -2);
            case YOURS -> last.host();
            case AFTER_YOURS -> along(last.host(), 1);
            case BEFORE_YOURS -> along(last.host(), -1);
            case TWO_AFTER_YOURS -> along(last.host(), 2);
            case TWO_BEFORE_YOURS -> along(last.host(), -2);
            case WINNER -> last.winner();
            case LOSER -> last.loser();
            case AFTER_WINNER -> along(last.winner(), 1);
            case BEFORE_WINNER -> along(last.winner(), -1);
            case ROCK, PAPER, SCISSORS, LIZARD, SPOCK -> Weapon.valueOf(name());
        };
    }

    private static Weapon along(Weapon from, int buttons) {
        return Puzzle.VARIANT.along(from, buttons);
    }
}
