package rpsls.duel;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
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
import rpsls.storage.Outages;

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
    private final Outages outages;
    private final Clock clock;
    private final Presence presence;

    Duels(
            Matches matches,
            DuelTable table,
            DuelLists lists,
            DuelLimit limit,
            Players players,
            Outages outages,
            Clock clock,
            Presence presence) {
        this.matches = matches;
        this.table = table;
        this.lists = lists;
        this.limit = limit;
        this.players = players;
        this.outages = outages;
        this.clock = clock;
        this.presence = presence;
    }

    Optional<Refusal> play(PlayerId player, Throw thrown) {
        if (thrown.round() == 1) {
            players.keep(player); // Should the duel end before the reveal, nothing else would show that they threw.
        }
        return table.change(thrown.matchId(), duel -> {
            Result<MatchChanged> result = duel.stored().play(player, thrown, clock.instant());
            if (result.accepted().isPresent()) {
                table.setLockedAt(duel.id(), clock.instant());
            }
            return result;
        });
    }

    Optional<Refusal> act(PlayerId player, MatchId id, DuelAction action) {
        outages.record();
        return table.change(id, duel -> {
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
                        case WITHDRAW_REMATCH -> {
                            table.withdrawRematch(id);
                            yield stored;
                        }
                    }));
        });
    }

    /** However the two presses fall, one rematch comes of them. */
    private StoredMatch rematch(Duel duel, PlayerId player, Seat seat) {
        limit.countNewDuel(player);
        StoredMatch over = duel.stored();
        presence.pulse(duel.id(), seat);
        if (duel.offeredRematch(clock.instant()).isPresent()) {
            Match again = Match.start(over.match().variant(), over.match().format());
            MatchId next = matches.create(
                            Duel.MODE, requireNonNull(over.host()), over.guest(), again, FirstMover.NOBODY)
                    .id();
            table.continueIn(duel.id(), next, duel.series());
            presence.carryOver(duel.id(), next);
        } else {
            table.offerRematch(duel.id(), seat, clock.instant());
            lists.bringBack(duel.id());
        }
        lists.markEndingSeen(player, duel.id());
        return over;
    }

    void markEndingSeen(PlayerId player, MatchId id) {
        lists.markEndingSeen(player, id);
    }

    /** No friend is left waiting for someone who no longer exists. */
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
