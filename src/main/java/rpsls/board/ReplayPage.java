package rpsls.board;

import static rpsls.rules.Seat.GUEST;
import static rpsls.ui.Address.urlOf;

import rpsls.match.Snapshot;

/** The page that shows a match's result and plays it back, for other features to link to. */
public interface ReplayPage {
    /** With this query, someone who has no seat sees it from the guest's side. */
    String GUESTS_SIDE = "side=guest";

    /** Where others see a match from the same side as this snapshot. */
    static String address(Snapshot match) {
        return urlOf(ReplayPage.class, match.matchId()) + (match.seat() == GUEST ? "?" + GUESTS_SIDE : "");
    }
}
