package rpsls.player;

/** Something besides a match that a player can belong to. A visitor is not cleared away while they do. */
public interface Membership {
    boolean includes(PlayerId player);
}
