package rpsls.rules;

/** The two sides of a match. Against the computer, the person is the host. */
public enum Seat {
    HOST,
    GUEST;

    public Seat other() {
        return this == HOST ? GUEST : HOST;
    }
}
