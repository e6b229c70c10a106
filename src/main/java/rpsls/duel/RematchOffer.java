package rpsls.duel;

import rpsls.match.MatchId;
import rpsls.rules.Seat;

/** How far two players have got towards playing again. */
sealed interface RematchOffer {

    record None() implements RematchOffer {}

    record Made(Seat by) implements RematchOffer {}

    record Taken(MatchId next) implements RematchOffer {}
}
