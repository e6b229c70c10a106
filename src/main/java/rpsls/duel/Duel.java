package rpsls.duel;

import static rpsls.rules.Seat.GUEST;
import static rpsls.rules.Seat.HOST;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import rpsls.match.MatchId;
import rpsls.match.StoredMatch;
import rpsls.opponent.Choice;
import rpsls.player.PlayerId;
import rpsls.rules.Format;
import rpsls.rules.Move;
import rpsls.rules.Score;
import rpsls.rules.Seat;
import rpsls.rules.Status;

/**
 * A match between two people, and the rules that keep it fair.
 *
 * @param ahead the throws that the host made before sending it, if it is a challenge
 * @param waitingSince when the pending move was locked, or when the server came back if that was later
 * @param lapsesAt when its invite, its challenge or its offer of a rematch lapses, if it has one
 * @param lapsed whether it is a challenge that was joined, and then ended for want of a throw
 * @param earlier the matches that each had won before this one, in a run of rematches
 * @param followed whether its rematch has begun
 * @param offeredBy who has offered a rematch, perhaps too long ago
 * @param declinedBy who turned the last offer down
 */
record Duel(
        StoredMatch stored,
        Optional<List<Move>> ahead,
        Instant waitingSince,
        Optional<Instant> lapsesAt,
        boolean lapsed,
        Score earlier,
        boolean followed,
        Optional<Seat> offeredBy,
        Optional<Seat> declinedBy) {

    static final String MODE = "DUEL";
    static final Format CHALLENGE = Format.FIVE_ROUNDS;
    /** For how long the player who keeps the other waiting sees the time run out. */
    static final Duration COUNTDOWN = Duration.ofSeconds(30);

    /** How long an invite, or an offer of a rematch, stands. */
    static final Duration INVITE_LIFETIME = Duration.ofDays(1);
    /** How long a challenge waits for someone to join, and then for each of their throws. */
    static final Duration CHALLENGE_LIFETIME = Duration.ofDays(7);

    /** How long a player may keep the other waiting. A hidden tab can take one minute of it to hear of its turn. */
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    MatchId id() {
        return stored.id();
    }

    boolean allows(DuelAction action, Seat seat, Instant now) {
        boolean playing = stored.status() == Status.PLAYING;
        return switch (action) {
            case CANCEL_INVITE -> stored.status() == Status.INVITING;
            // Whoever has taken a challenge up owes its sender an answer.
            case CALL_OFF -> playing && !bothHaveThrown() && !(isChallenge() && seat == GUEST);
            case END_DUEL -> playing && bothHaveThrown() && stored.match().format() == Format.ENDLESS;
            case RESIGN -> playing;
            case CLAIM ->
                hasLocked(seat)
                        && claimableAt().filter(time -> !time.isAfter(now)).isPresent();
            case REMATCH -> mayBeFollowed() && !allows(DuelAction.WITHDRAW_REMATCH, seat, now);
            case WITHDRAW_REMATCH -> offeredRematch(now).equals(Optional.of(seat));
            case DECLINE_REMATCH -> offeredRematch(now).equals(Optional.of(seat.other()));
        };
    }

    boolean isChallenge() {
        return ahead.isPresent();
    }

    /** Whether it is a challenge whose sender still has throws to make. */
    boolean isBeingMade() {
        return stored.status() == Status.INVITING
                && ahead.filter(made -> made.size() < CHALLENGE.length().orElseThrow())
                        .isPresent();
    }

    /** Whether it is an invite or a challenge that nobody joined in time. */
    boolean hasLapsedUnjoined(Instant now) {
        return stored.status() == Status.INVITING && isDueToLapse(now);
    }

    boolean isDueToLapse(Instant now) {
        return lapsesAt.filter(now::isAfter).isPresent();
    }

    /** When a challenge lapses if its guest joins or throws now. Any other duel that is under way never does. */
    Optional<Instant> lapseAfterActAt(Instant now) {
        return ahead.map(made -> now.plus(CHALLENGE_LIFETIME));
    }

    /** How a challenge ends when it lapses: with a result only if the rounds that are left could not change it. */
    Status endingOnLapse() {
        return CHALLENGE.isDecided(stored.score()) ? Status.COMPLETED : Status.ABANDONED;
    }

    boolean hasSeatFor(PlayerId player, Instant now) {
        return stored.status() == Status.INVITING
                && !isBeingMade()
                && !hasLapsedUnjoined(now)
                && stored.seatOf(player).isEmpty();
    }

    boolean isUnfinished(Instant now) {
        return !stored.status().isOver() && !hasLapsedUnjoined(now);
    }

    boolean bothHaveThrown() {
        return stored.rounds() > 0;
    }

    boolean hasLocked(Seat seat) {
        Move pending = stored.match().pending();
        return pending != null && pending.seat() == seat;
    }

    /** From when the player whose move is locked may claim the win. A challenge is answered at leisure. */
    Optional<Instant> claimableAt() {
        boolean waiting = stored.isUnderWay() && stored.match().pending() != null && !isChallenge();
        return waiting ? Optional.of(waitingSince.plus(PATIENCE)) : Optional.empty();
    }

    /** Whether the duel is over, and a rematch can still come of it. */
    boolean mayBeFollowed() {
        return stored.status().isOver() && hasTwoPlayers() && !isChallenge() && !followed;
    }

    Optional<Seat> offeredRematch(Instant now) {
        return offeredBy.filter(seat -> mayBeFollowed() && !isDueToLapse(now));
    }

    /** The times at which the duel, or what it allows, changes with no act of a player. */
    Stream<Instant> deadlines() {

        Optional<Instant> warning = claimableAt().map(time -> time.minus(COUNTDOWN));
        return Stream.of(lapsesAt, warning, claimableAt()).flatMap(Optional::stream);
    }

    /** In a challenge, the sender's throw for a round. */
    Optional<Choice> throwAhead(int round) {
        return ahead.map(made -> new Choice(made.get(round - 1).weapon()));
    }

    /** The matches won, this one included once it is decided. */
    Score series() {
        return stored.status().result(stored.score(), HOST).map(earlier::after).orElse(earlier);
    }

    /** Whether two people have the seats. Forget me empties one, and linking the two browsers gives one player both. */
    private boolean hasTwoPlayers() {
        return stored.host() != null && stored.guest() != null && !stored.host().equals(stored.guest());
    }
}
