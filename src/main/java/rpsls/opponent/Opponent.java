package rpsls.opponent;

import java.util.Optional;
import rpsls.rules.Round;
import rpsls.rules.Slugged;

/** A computer player in the guest's seat. One thread uses it at a time. */
public interface Opponent {

    /** Picks the move for the next round. Choosing teaches it nothing, so a choice may be thrown away. */
    Choice choose();

    /** Learns from a revealed round. It need not have chosen the guest's weapon: this is also how it is restored. */
    void observe(Round round);

    /**
     * What it keeps from the player until the match is over. An opponent with a secret lasts for one match; any other
     * goes on from match to match.
     */
    default Optional<Slugged> secret() {
        return Optional.empty();
    }
}
