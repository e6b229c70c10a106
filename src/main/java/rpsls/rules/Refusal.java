package rpsls.rules;

/** Why a request left a match as it was. */
public enum Refusal implements Slugged {
    /** It was meant for a round or a match that has since moved on. */
    STALE,
    ALREADY_MOVED,
    FINISHED,
    NOT_SEATED,
    WEAPON_NOT_IN_PLAY
}
