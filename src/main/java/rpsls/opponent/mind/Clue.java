package rpsls.opponent.mind;

/** One small reason to expect some weapons more than others. The weights file says how much each clue counts. */
interface Clue {

    /** Its name in the weights file. */
    String name();

    /**
     * A number for each weapon, by ring position: the higher, the more this clue points to it.
     *
     * @param player the rounds with the player as "them"
     * @param computer the same rounds with the computer as "them"
     */
    double[] read(History player, History computer);

    /** Takes note of the round that was just added to the histories. */
    default void learn(History player, History computer) {}
}
