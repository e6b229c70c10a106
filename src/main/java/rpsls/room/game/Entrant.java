package rpsls.room.game;

import java.util.Comparator;
import java.util.Optional;

/**
 * One member of a room, as the game knows them.
 *
 * @param number theirs for as long as the room lasts, even if they leave and come back
 * @param lot from 0, given out at random when the game starts
 * @param points what the goal counts
 * @param gone whether their player is no more, in which case they stay only until this game is over
 */
public record Entrant(int number, Role role, int lot, int points, Optional<LastThrow> last, boolean gone) {

    /** Puts those who went out soonest first, and those who are still in last. */
    static final Comparator<Entrant> BY_TIME_IN = Comparator.comparing(Entrant::isIn)
            .thenComparingInt(entrant -> entrant.last.orElseThrow().round());

    static final Comparator<Entrant> BEST_LAST_NET_FIRST = Comparator.comparingInt(entrant -> -entrant.lastNet());

    static Entrant fresh(int number, Role role, int lot) {
        return new Entrant(number, role, lot, 0, Optional.empty(), false);
    }

    public boolean isIn() {
        return role == Role.IN;
    }

    /** Whether they have a part in this game, even if they have gone out. */
    public boolean plays() {
        return role == Role.IN || role == Role.OUT;
    }

    public Optional<LastThrow> throwIn(int round) {
        return last.filter(thrown -> thrown.round() == round);
    }

    /** How many of their group they beat in the last round that they threw in, less how many beat them. */
    int lastNet() {
        return last.orElseThrow().net();
    }

    Entrant as(Role next) {
        return new Entrant(number, next, lot, points, last, gone);
    }

    Entrant withPoints(int next) {
        return new Entrant(number, role, lot, next, last, gone);
    }

    Entrant threw(LastThrow thrown) {
        return new Entrant(number, role, lot, points, Optional.of(thrown), gone);
    }

    Entrant abandoned() {
        return new Entrant(number, role, lot, points, last, true);
    }
}
