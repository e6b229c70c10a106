package rpsls.duel;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import rpsls.match.FirstMover;
import rpsls.match.MatchChanged;
import rpsls.match.MatchId;
import rpsls.match.Matches;
import rpsls.match.StoredMatch;
import rpsls.match.Throw;
import rpsls.player.PlayerForgotten;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.rules.Match;
import rpsls.rules.Refusal;
import rpsls.rules.Result;
import rpsls.rules.Seat;
import rpsls.rules.Status;

/**
 * The changes to a duel that has begun. Each is one transaction, which locks players before matches, and returns the
 * reason if it changed nothing.
 */
@Service
@Transactional
class Duels {

    private final Matches matches;
    private final DuelTable table;
    private final DuelLists lists;
    private final DuelLimit limit;
    private final Players players;

    private final Clock clock;
    private final Presence presence;

    Duels(
            Matches matches,
            DuelTable table,
            DuelLists lists,
            DuelLimit limit,
            Players players,
            Clock clock,
            Presence presence) {
        this.matches = matches;
        this.table = table;
        this.lists = lists;
        this.limit = limit;
        this.players = players;

        this.clock = clock;
        this.presence = presence;
    }

    Optional<Refusal> play(PlayerId player, Throw thrown) {
        if (thrown.round() == 1) {
            players.keep(player); // Should the duel end before the reveal, nothing else would show that they threw.
        }
        return table.change(thrown.matchId(), duel -> {
            Result<MatchChanged> result = duel.stored().play(player, thrown, clock.instant());
            if (result.accepted().isPresent() && duel.isChallenge()) {
                table.setLapsesAt(duel.id(), duel.lapseAfterActAt(clock.instant()));
            }
            return result;
        });
    }

    Optional<Refusal> act(PlayerId player, MatchId id, DuelAction action) {
        return table.change(id, duel -> carryOut(duel, player, action));
    }

    /** Carries out an action that the player was asked about, unless a round has been played since they were. */
    Optional<Refusal> confirm(PlayerId player, MatchId id, DuelAction action, int roundsWhenAsked) {
        return table.change(
                id,
                duel -> duel.stored().rounds() == roundsWhenAsked
                        ? carryOut(duel, player, action)
                        : Result.refused(Refusal.STALE));
    }

    private Result<MatchChanged> carryOut(Duel duel, PlayerId player, DuelAction action) {
        StoredMatch stored = duel.stored();
        Seat seat = stored.seatOf(player).orElse(null);
        if (seat == null) {
            return Result.refused(Refusal.NOT_SEATED);
        }
        if (!duel.allows(action, seat, clock.instant())) {
            return Result.refused(action == DuelAction.CLAIM ? Refusal.NOT_GONE : Refusal.STALE);
        }
        return Result.of(new MatchChanged(
                switch (action) {
                    case CANCEL_INVITE -> stored.end(Status.CANCELLED);
                    case CALL_OFF -> stored.end(Status.ABANDONED);
                    case END_DUEL -> stored.end(Status.COMPLETED);
                    case RESIGN -> stored.end(Status.resigned(seat));
                    case CLAIM -> stored.end(Status.left(seat.other()));
                    case REMATCH -> rematch(duel, player, seat);
                    case WITHDRAW_REMATCH -> dropOffer(stored);
                    case DECLINE_REMATCH -> declineOffer(stored, seat);
                }));
    }

    /** Offers a rematch, or accepts the other's offer. Two presses at once make one rematch, since the duel is locked. */
    private StoredMatch rematch(Duel duel, PlayerId player, Seat seat) {
        limit.countNewDuel(player);
        StoredMatch over = duel.stored();
        presence.pulse(duel.id(), seat);
        if (duel.offeredRematch(clock.instant()).isPresent()) {
            Match again = Match.start(over.match().variant(), over.match().format());
            MatchId next = matches.create(
                            Duel.MODE, requireNonNull(over.host()), over.guest(), again, FirstMover.NOBODY)
                    .id();
            dropOffer(over);
            table.continueIn(duel.id(), next, duel.series());
            over.players().forEach(each -> lists.add(next, each));
            presence.carryOver(duel.id(), next);
        } else {
            table.offerRematch(duel.id(), seat, clock.instant().plus(Duel.INVITE_LIFETIME));
            over.players().forEach(each -> lists.bringBack(duel.id(), each));
        }
        lists.setEndingSeen(player, duel.id(), true);
        return over;
    }

    private StoredMatch dropOffer(StoredMatch over) {
        table.dropOffer(over.id(), Optional.empty());
        return over;
    }

    /** Declines the other's offer, which makes the duel news to them again. */
    private StoredMatch declineOffer(StoredMatch over, Seat seat) {
        table.dropOffer(over.id(), Optional.of(seat));
        lists.setEndingSeen(over.playerIn(seat.other()).orElseThrow(), over.id(), false);
        return over;
    }

    void markEndingSeen(PlayerId player, MatchId id) {
        matches.change(id, Duel.MODE, locked -> {
            lists.setEndingSeen(player, id, true);
            return locked;
        });
    }

    /** Ends a challenge, or drops an offer of a rematch, unless a player has acted since its time was found to be up. */
    void lapse(MatchId id, Instant now) {
        table.change(id, duel -> {
            StoredMatch stored = duel.stored();
            if (!duel.isDueToLapse(now)) {
                return Result.refused(Refusal.STALE);
            }
            if (stored.status().isOver()) {
                return Result.of(new MatchChanged(dropOffer(stored)));
            }
            table.markLapsed(id);
            return Result.of(new MatchChanged(stored.end(duel.endingOnLapse())));
        });
    }

    /** Ends a forgotten player's duels, so that no friend is left waiting for someone who no longer exists. */
    @EventListener
    void leaveUnfinished(PlayerForgotten forgotten) {
        for (ListedDuel listed : lists.of(forgotten.player())) {
            matches.change(listed.duel().id(), Duel.MODE, duel -> {
                Status ending = duel.rounds() > 0 ? Status.resigned(listed.seat()) : Status.ABANDONED;
                return duel.end(duel.status() == Status.INVITING ? Status.CANCELLED : ending);
            });
        }
    }
}
