package rpsls.rules;

/** Why a request left a match as it was. */
public enum Refusal {
    /** It was meant for a round or a match that has since moved on. */
    STALE,
    ALREADY_MOVED,
    /** The match has not begun, or is over. */
    NOT_PLAYING,
    NOT_SEATED,
    WEAPON_NOT_IN_PLAY,
    SEAT_NOT_FREE,
    /** The other player has not kept this one waiting for long enough to lose by it. */
    NOT_GONE
}
