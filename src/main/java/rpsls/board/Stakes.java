package rpsls.board;

import static rpsls.ui.Words.isolated;
import static rpsls.ui.Words.say;

import java.util.List;
import rpsls.match.Snapshot;
import rpsls.rules.FiveInARow;
import rpsls.rules.Outcome;
import rpsls.rules.Seat;
import rpsls.rules.Status;

/** What hangs on the next round of a match. */
record Stakes(Snapshot match) {

    private static final int SHORTEST_RUN = 2;

    /** Whether the next round can end a first-to match. */
    boolean isMatchPoint() {
        return match.status() == Status.PLAYING
                && match.format().mostRounds().isEmpty()
                && (wouldEndByWinning(Seat.HOST) || wouldEndByWinning(Seat.GUEST));
    }

    /** The stakes in a few words, or none if this is a round like any other. */
    String words(SideNames names) {
        if (match.status() == Status.NOT_CRACKED && match.score().rounds() < FiveInARow.MOST_ROUNDS) {
            return say("stakes.out-of-rounds");
        }
        if (match.status() != Status.PLAYING) {
            return "";
        }
        String words = switch (match.format()) {
            case FIRST_TO_3, FIRST_TO_5 -> run() + " " + matchPoint(names);
            case FIVE_ROUNDS, TEN_ROUNDS -> run() + " " + roundsLeft(names);
            case ENDLESS -> run();
            case FIVE_IN_A_ROW -> fiveInARow();
            default -> "";
        };
        return words.strip();
    }

    private String fiveInARow() {
        if (FiveInARow.run(match.recent()) == FiveInARow.WINS - 1) {
            return say("stakes.one-more");
        }
        boolean hasNoSlipLeft = FiveInARow.status(match.score().rounds() + 1, 0) == Status.NOT_CRACKED;
        return hasNoSlipLeft ? say("stakes.no-slip") : "";
    }

    private boolean wouldEndByWinning(Seat seat) {
        return match.format().isOver(match.score().after(seat == Seat.HOST ? Outcome.WIN : Outcome.LOSS));
    }

    private String matchPoint(SideNames names) {
        boolean left = wouldEndByWinning(match.seat());
        boolean right = wouldEndByWinning(match.seat().other());
        if (left && right) {
            return say("stakes.decider");
        }
        return left || right ? ofLeader("stakes.match-point", names) : "";
    }

    private String roundsLeft(SideNames names) {
        int left = match.format().length().orElseThrow() - match.score().rounds();
        if (Math.abs(match.score().margin(match.seat())) > left) {
            return ofLeader("stakes.out-of-reach", names);
        }
        return left == 1 ? say("stakes.last-round") : "";
    }

    private String ofLeader(String key, SideNames names) {
        boolean leftLeads = match.score().margin(match.seat()) > 0;
        return leftLeads && !match.watching()
                ? say(key + ".you")
                : say(key, isolated(leftLeads ? names.left() : names.right()));
    }

    /** A snapshot has only the latest rounds, so a run that fills them may be longer. */
    private String run() {
        List<Outcome> outcomes = match.outcomes();
        int run =
                outcomes.size() - 1 - Math.max(outcomes.lastIndexOf(Outcome.DRAW), outcomes.lastIndexOf(Outcome.LOSS));
        if (run < SHORTEST_RUN || match.watching()) {
            return "";
        }
        boolean mayBeLonger = run == outcomes.size() && match.score().wins(match.seat()) > run;
        return say(mayBeLonger ? "stakes.long-run" : "stakes.run", run);
    }
}
