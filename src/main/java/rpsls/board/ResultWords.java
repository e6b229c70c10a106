package rpsls.board;

import static java.util.stream.Collectors.joining;
import static rpsls.ui.Words.say;

import java.util.OptionalInt;
import rpsls.match.Snapshot;
import rpsls.rules.FiveInARow;
import rpsls.rules.Format;
import rpsls.rules.Outcome;

/** A match's result for someone who was not there. */
public final class ResultWords {
    private ResultWords() {}

    /** Who won, and how if the score does not explain it. A match with no result has only its score. */
    public static String outcome(Snapshot match, SideNames names) {
        if (match.result().isEmpty()) {
            return say("share.so-far");
        }
        String headline = Verdict.headline(match, names);
        String sentence = headline.matches(".*[.!。！]") ? headline : say("share.full-stop", headline);
        return (sentence + " " + names.earlyEnding(match)).strip();
    }

    /** What a player says of their own match. */
    public static String own(Snapshot match, String opponent) {
        if (match.format() == Format.FIVE_IN_A_ROW) {
            OptionalInt round = FiveInARow.crackedIn(match.recent());
            return round.isPresent()
                    ? say("five.share.win", opponent, round.getAsInt())
                    : say("five.share.other", opponent);
        }
        String how = switch (match.status()) {
            case HOST_RESIGNED, GUEST_RESIGNED -> ".resigned";
            case HOST_LEFT, GUEST_LEFT -> ".left";
            default -> "";
        };
        String result = match.result().map(Outcome::slug).orElse("unfinished");
        return say("share." + result + how, GameWords.score(match), opponent);
    }

    /** The one score of five in a row: the round of the crack, or that there was none. */
    public static String fiveInARow(Snapshot match) {
        OptionalInt round = FiveInARow.crackedIn(match.recent());
        return round.isPresent() ? say("five.cracked", round.getAsInt()) : say("five.not-cracked");
    }

    /** A mark for each of the latest rounds. */
    public static String marks(Snapshot match) {
        String marks = match.outcomes().stream()
                .map(outcome -> switch (outcome) {
                    case WIN -> "✅";
                    case DRAW -> "➖";
                    case LOSS -> "❌";
                })
                .collect(joining());
        return match.score().rounds() > match.recent().size() ? "…" + marks : marks;
    }
}
