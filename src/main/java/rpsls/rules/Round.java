package rpsls.rules;

import static rpsls.rules.Seat.HOST;

/** Two revealed weapons. */
public record Round(Weapon host, Weapon guest) {

    public Weapon weapon(Seat seat) {
        return seat == HOST ? host : guest;
    }

    public Outcome outcome(Seat seat) {
        return weapon(seat).against(weapon(seat.other()));
    }

    /** The same round with this seat as the host. */
    public Round seenFrom(Seat seat) {
        return new Round(weapon(seat), weapon(seat.other()));
    }

    /** The winning weapon; in a draw, the one that both threw. */
    public Weapon winner() {
        return outcome(HOST) == Outcome.WIN ? host : guest;
    }

    /** The losing weapon; in a draw, the one that both threw. */
    public Weapon loser() {
        return outcome(HOST) == Outcome.WIN ? guest : host;
    }
}
