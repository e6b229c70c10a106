package rpsls.solo;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rpsls.match.MatchId;
import rpsls.match.StoredMatch;
import rpsls.match.StoredRound;
import rpsls.opponent.Opponent;
import rpsls.opponent.OpponentKind;
import rpsls.rules.Format;
import rpsls.rules.Score;
import rpsls.rules.Status;

/**
 * A match against the computer, which is a guest that always moves first.
 *
 * @param secret the name of the opponent's {@link Opponent#secret}, if it has one
 * @param toBeat the score of another match, which the player set out to beat
 */
record SoloMatch(
        StoredMatch stored, OpponentKind opponent, @Nullable String secret, Optional<Score> toBeat) {

    static final String MODE = "SOLO";

    /** After this long, someone who comes back has come to play, and not to see how their last match ended. */
    private static final Duration ENDING_KEPT = Duration.ofHours(6);

    MatchId id() {
        return stored.id();
    }

    SoloSettings settings() {
        return new SoloSettings(
                opponent, stored.match().format(), stored.match().variant());
    }

    boolean isOver() {
        return stored.status().isOver();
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

    /** @param recent its latest rounds */
    boolean endedLongBefore(Instant now, List<StoredRound> recent) {
        Instant lastPlayed = recent.isEmpty()
                ? stored.createdAt()
                : recent.get(recent.size() - 1).playedAt();
        return isOver() && lastPlayed.plus(ENDING_KEPT).isBefore(now);
    }

    /** Whether the player went on to another match, which leaves the seal of this one unspent. */
    boolean wasLeftInPlay() {
        return stored.status() == Status.ABANDONED && stored.sealed() != null;
    }

    /** The secret, for a page that may now tell it. */
    Optional<ToldSecret> told() {
        return Optional.ofNullable(secret).map(name -> new ToldSecret(opponent, name));
    }
}
