package rpsls.rules;

/** A weapon that one seat has locked in and the other has not seen. */
public record Move(Seat seat, Weapon weapon) {

    /** Leaves the weapon out, so that no log or exception can give it away. */
    @Override
    public String toString() {
        return "hidden move of " + seat;
    }
}
