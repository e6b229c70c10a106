package rpsls.solo;

import java.util.List;
import java.util.random.RandomGenerator;
import org.springframework.stereotype.Component;
import rpsls.match.MatchHistory;
import rpsls.match.StoredRound;
import rpsls.opponent.Opponent;
import rpsls.opponent.OpponentKind;
import rpsls.player.PlayerId;
import rpsls.rules.Round;
import rpsls.rules.Variant;

/** Brings opponents to life from what is stored, having shown them all that they are meant to know. */
@Component
class Opponents {

    private final SoloTable table;
    private final MatchHistory history;
    private final Crowds crowds;
    private final RandomGenerator random;

    Opponents(SoloTable table, MatchHistory history, Crowds crowds, RandomGenerator random) {
        this.table = table;
        this.history = history;
        this.crowds = crowds;
        this.random = random;
    }

    /** The opponent for a new match. One with a secret starts from nothing, and any other from the player's past. */
    Opponent create(PlayerId player, SoloSettings settings) {
        Opponent fresh = settings.opponent().create(settings.variant(), random, crowds.of(settings.variant()));
        if (fresh.secret().isEmpty()) {
            table.latestRounds(player, settings.variant(), OpponentKind.MEMORY)
                    .forEach(stored -> fresh.observe(stored.round()));
        }
        return fresh;
    }

    /** The opponent of a match that is under way. */
    Opponent restore(PlayerId player, SoloMatch solo) {
        if (solo.secret() == null) {
            return create(player, solo.settings());
        }

        List<Round> seen = history.latest(solo.stored(), OpponentKind.MEMORY).stream()
                .map(StoredRound::round)
                .toList();
        Variant variant = solo.settings().variant();
        return solo.opponent().restore(variant, random, crowds.of(variant), solo.secret(), seen);
    }
}
