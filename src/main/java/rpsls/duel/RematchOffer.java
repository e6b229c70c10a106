package rpsls.duel;

import java.time.Instant;
import rpsls.match.MatchId;
import rpsls.rules.Seat;

/** How far two players have got towards playing again. */
sealed interface RematchOffer {

    record None() implements RematchOffer {}

    record Made(Seat by, Instant at) implements RematchOffer {}

    record Taken(MatchId next) implements RematchOffer {}
}
