package rpsls.duel;

import static rpsls.rules.Seat.HOST;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import rpsls.match.MatchId;
import rpsls.match.StoredMatch;
import rpsls.opponent.Choice;
import rpsls.player.PlayerId;
import rpsls.rules.Format;
import rpsls.rules.Move;
import rpsls.rules.Seat;
import rpsls.rules.Status;

/**
 * A match between two people, and the rules that keep it fair.
 *
 * @param ahead the throws that the host made before sending it, if it is a challenge
 * @param waitingSince when the pending move was locked, or when the server came back if that was later
 * @param earlier the matches that each had won before this one, in a run of rematches
 */
record Duel(
        StoredMatch stored,
        Optional<List<Move>> ahead,
        Instant waitingSince,
        Optional<Undo> undo,
        Series earlier,
        RematchOffer rematch) {

    static final String MODE = "DUEL";
    static final Format CHALLENGE = Format.FIVE_ROUNDS;
    static final Duration UNDO_TIME = Duration.ofSeconds(5);
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final Duration INVITE_LIFETIME = Duration.ofDays(1);
    private static final Duration CHALLENGE_LIFETIME = Duration.ofDays(7);

    /** The chance to take an early ending back. The ending is already stored, so it stands if nothing more happens. */
    record Undo(Seat by, Instant until) {}

    MatchId id() {
        return stored.id();
    }

    /** Nobody else hears of an ending while it can be undone. For them the duel goes on. */
    Duel seenBy(PlayerId viewer, Instant now) {
        return mayUndo(now).isEmpty() || mayUndo(now).equals(stored.seatOf(viewer))
                ? this
                : new Duel(stored.withStatus(Status.PLAYING), ahead, waitingSince, undo, earlier, rematch);
    }

    boolean allows(DuelAction action, Seat seat, Instant now) {
        boolean playing = stored.status() == Status.PLAYING;
        return switch (action) {
            case CANCEL_INVITE -> stored.status() == Status.INVITING;
            case CALL_OFF -> playing && !bothHaveThrown();
            case END_DUEL -> playing && bothHaveThrown() && stored.match().format() == Format.ENDLESS;
            case RESIGN -> playing;
            case CLAIM ->
                hasLocked(seat)
                        && claimableAt().filter(time -> !time.isAfter(now)).isPresent();
            case UNDO -> mayUndo(now).equals(Optional.of(seat));
            case REMATCH -> mayBeFollowed() && !allows(DuelAction.WITHDRAW_REMATCH, seat, now);
            case WITHDRAW_REMATCH -> offeredRematch(now).equals(Optional.of(seat));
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

    boolean hasLapsed(Instant now) {
        return stored.status() == Status.INVITING && lapsesAt().isBefore(now);
    }

    boolean hasSeatFor(PlayerId player, Instant now) {
        return stored.status() == Status.INVITING
                && !isBeingMade()
                && !hasLapsed(now)
                && stored.seatOf(player).isEmpty();
    }

    boolean isUnfinished(Instant now) {
        return !stored.status().isOver() && !hasLapsed(now);
    }

    boolean bothHaveThrown() {
        return stored.rounds() > 0;
    }

    boolean hasLocked(Seat seat) {
        Move pending = stored.match().pending();
        return pending != null && pending.seat() == seat;
    }

    /** From when the player whose move is locked may claim the win. */
    Optional<Instant> claimableAt() {
        return stored.status() == Status.PLAYING
                        && bothHaveThrown()
                        && stored.match().pending() != null
                ? Optional.of(waitingSince.plus(PATIENCE))
                : Optional.empty();
    }

    Optional<Seat> mayUndo(Instant now) {
        return undo.filter(chance -> chance.until().isAfter(now) && hasTwoPlayers())
                .map(Undo::by);
    }

    /** Whether it is over, and a rematch can still come of it. */
    boolean mayBeFollowed() {
        return stored.status().isOver()
                && hasTwoPlayers()
                && !isChallenge()
                && !(rematch instanceof RematchOffer.Taken);
    }

    Optional<Seat> offeredRematch(Instant now) {
        return mayBeFollowed()
                        && rematch instanceof RematchOffer.Made offer
                        && offer.at().plus(INVITE_LIFETIME).isAfter(now)
                ? Optional.of(offer.by())
                : Optional.empty();
    }

    /** When time alone will next change an answer above. Until then, a page has no need to read the duel again. */
    Instant steadyUntil(Instant now) {
        return Stream.of(
                        Optional.of(lapsesAt()).filter(time -> stored.status() == Status.INVITING),
                        claimableAt(),
                        undo.map(Undo::until),
                        rematch instanceof RematchOffer.Made offer
                                ? Optional.of(offer.at().plus(INVITE_LIFETIME))
                                : Optional.<Instant>empty())
                .flatMap(Optional::stream)
                .filter(now::isBefore)
                .min(Comparator.naturalOrder())
                .orElse(Instant.MAX);
    }

    /** In a challenge, a state of its match with the sender's throw for the open round made under a seal. */
    StoredMatch withThrowAhead(StoredMatch state, RandomGenerator random) {
        return ahead.filter(made -> !state.status().isOver())
                .map(made ->
                        state.seal(HOST, new Choice(made.get(state.rounds()).weapon()), random))
                .orElse(state);
    }

    /** The matches won, this one included once it is decided. */
    Series series() {
        return earlier.after(stored.status().result(stored.match().score(), HOST));
    }

    /** A seat is empty once its player is forgotten, and one player has both after linking the two browsers. */
    private boolean hasTwoPlayers() {
        return stored.host() != null && stored.guest() != null && !stored.host().equals(stored.guest());
    }

    private Instant lapsesAt() {
        return stored.createdAt().plus(isChallenge() ? CHALLENGE_LIFETIME : INVITE_LIFETIME);
    }
}
