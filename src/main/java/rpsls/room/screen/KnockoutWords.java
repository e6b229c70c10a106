package rpsls.room.screen;

import static rpsls.ui.Words.say;

import java.util.List;
import java.util.Optional;
import rpsls.board.GameWords;
import rpsls.room.RoomSnapshot;
import rpsls.room.game.Bracket;
import rpsls.room.game.Entrant;
import rpsls.room.game.LastThrow;
import rpsls.room.game.Scoreboard;

/** What a knockout under way says to one viewer, in place of what {@link RoomWords} says in the other goals. */
final class KnockoutWords {

    private KnockoutWords() {}

    static String stage(Bracket bracket) {
        return bracket.hasByes() ? say("knockout.first-stage") : say("knockout.stage", bracket.stageSize());
    }

    /** The headline for someone who has no throw to make in the open round, if it is not the usual one. */
    static Optional<String> headline(RoomSnapshot view, Bracket bracket) {
        if (view.hosting()) {
            return Optional.of(stage(bracket));
        }
        return view.own()
                .filter(own -> own.isIn() && bracket.openPairOf(own).isEmpty())
                .map(through -> say("knockout.through"));
    }

    /** How things stand for someone who plays, and has not thrown in the open round. */
    static String own(Entrant own, Scoreboard board, Bracket bracket) {
        Optional<LastThrow> last = own.throwIn(board.rounds());
        String atRandom = last.filter(LastThrow::atRandom)
                .map(thrown -> say("knockout.at-random", GameWords.name(thrown.weapon())) + " ")
                .orElse("");
        if (!own.isIn()) {
            return atRandom.strip();
        }
        if (bracket.openPairOf(own).isEmpty()) {
            return own.last().isEmpty() ? say("knockout.bye") : atRandom + fans(own, bracket);
        }
        if (last.filter(thrown -> thrown.net() == 0).isPresent()
                && Bracket.lastRound(board)
                        .containsAll(bracket.openPairOf(own).stream().toList())) {
            return atRandom + say("knockout.draw");
        }
        if (bracket.stageSize() == 2) {
            return atRandom + say("knockout.final");
        }
        return own.last().isEmpty() ? say("room.rule.knockout") : atRandom + fans(own, bracket);
    }

    /** A pair's last throws, for someone who cannot see them. */
    static String exchange(RoomSnapshot view, Entrant one, Entrant other) {
        return say(
                "knockout.exchange",
                RoomWords.name(view, one.number()),
                GameWords.name(one.last().orElseThrow().weapon()),
                RoomWords.name(view, other.number()),
                GameWords.name(other.last().orElseThrow().weapon()));
    }

    private static String fans(Entrant own, Bracket bracket) {
        int fans = bracket.followings().getOrDefault(own.number(), List.of()).size();
        return fans == 0 ? "" : say("knockout.behind-you", fans);
    }
}
