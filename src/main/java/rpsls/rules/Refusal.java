package rpsls.rules;

/** Why an act changed nothing. The page tells the player, with the text {@code refusal.SLUG} from the bundles. */
public enum Refusal implements Slugged {
    /** It was meant for a round or a game that has since moved on. */
    STALE,
    ALREADY_MOVED,
    /** The match has not begun, or is over. */
    NOT_PLAYING,
    NOT_SEATED,
    WEAPON_NOT_IN_PLAY,
    SEAT_NOT_FREE,
    /** The link has been replaced, or its circle is gone. */
    CIRCLE_LINK_DEAD,
    CIRCLE_FULL,
    CIRCLE_MEMBER_GONE,
    NOT_CIRCLE_KEEPER,
    /** The other player has not kept this one waiting for long enough to lose by it. */
    NOT_GONE,
    NOT_HOST,
    HOST_IS_HERE,
    ROOM_FULL,
    ROOM_LOCKED,
    /** The host has removed this player from the room. */
    REMOVED,
    /** Neither a room's maker nor its host can be removed. */
    MAKER_STAYS,
    PLAYER_HAS_LEFT,
    /** Fewer than two would play. */
    TOO_FEW
}
