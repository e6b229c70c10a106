package rpsls.solo;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rpsls.match.MatchId;
import rpsls.match.StoredMatch;
import rpsls.opponent.Opponent;
import rpsls.opponent.OpponentKind;
import rpsls.rules.Format;
import rpsls.rules.Score;
import rpsls.rules.Status;
import rpsls.storage.Columns;

/**
 * A match against the computer, which is a guest that always moves first.
 *
 * @param secret the name of the opponent's {@link Opponent#secret}, if it has one
 * @param toBeat the score of another match, which the player set out to beat
 */
record SoloMatch(
        StoredMatch stored, OpponentKind opponent, @Nullable String secret, Optional<Score> toBeat) {

    static final String MODE = "SOLO";

    MatchId id() {
        return stored.id();
    }

    SoloSettings settings() {
        return new SoloSettings(
                opponent, stored.match().format(), stored.match().variant());
    }

    SoloMatch with(StoredMatch next) {
        return new SoloMatch(next, opponent, secret, toBeat);
    }

    /** An endless match with a score to beat ends after as many rounds as that score took. */
    StoredMatch endedIfDue(StoredMatch next) {
        boolean due = next.match().format() == Format.ENDLESS
                && toBeat.filter(score -> next.rounds() >= score.rounds()).isPresent();
        return due ? next.end(Status.COMPLETED) : next;
    }

    /** Whether the player went on to another match, which leaves the seal of this one unspent. */
    boolean wasLeftInPlay() {
        return stored.status() == Status.ABANDONED && stored.sealed() != null;
    }

    /** The key of the sentence that tells the secret. */
    Optional<String> secretKey() {
        return Optional.ofNullable(secret).map(name -> opponent.slug() + "." + Columns.slug(name));
    }
}
