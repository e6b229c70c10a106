package rpsls.duel;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import rpsls.match.MatchId;
import rpsls.match.Matches;
import rpsls.match.StoredMatch;
import rpsls.match.Throw;
import rpsls.match.ThrowResult;
import rpsls.player.PlayerForgotten;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.player.PlayersMerged;
import rpsls.rules.Match;
import rpsls.rules.Refusal;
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
    private final Outages outages;
    private final Clock clock;
    private final RandomGenerator random;

    Duels(
            Matches matches,
            DuelTable table,
            DuelLists lists,
            DuelLimit limit,
            Players players,
            Outages outages,
            Clock clock,
            RandomGenerator random) {
        this.matches = matches;
        this.table = table;
        this.lists = lists;
        this.limit = limit;
        this.players = players;
        this.outages = outages;
        this.clock = clock;
        this.random = random;
    }

    Optional<Refusal> play(PlayerId player, Throw thrown) {
        if (thrown.round() == 1) {
            players.keep(player); // Should the duel end before the reveal, nothing else would show that they threw.
        }
        Duel duel = table.lock(thrown.matchId()).orElse(null);
        if (duel == null) {
            return Optional.of(Refusal.STALE);
        }
        Instant now = clock.instant();
        ThrowResult result = duel.seenBy(player, now).stored().play(player, thrown, now);
        if (result instanceof ThrowResult.Played played) {
            StoredMatch next = duel.withThrowAhead(played.match(), random);
            // The friend's ending, which this player has yet to hear of, stands unless the throw has decided the match.
            if (duel.stored().status().isOver() && next.status().isOver()) {
                table.endUndo(duel.id());
            }
            matches.store(new ThrowResult.Played(
                    next.status().isOver()
                            ? next
                            : next.withStatus(duel.stored().status()),
                    played.revealed()));
            table.setLockedAt(duel.id(), now);
            lists.announce(next);
        }
        return result.refusal();
    }

    Optional<Refusal> act(PlayerId player, MatchId id, DuelAction action) {
        outages.record();
        Duel duel = table.lock(id).orElse(null);
        Seat seat = duel == null ? null : duel.stored().seatOf(player).orElse(null);
        if (duel == null || seat == null) {
            return Optional.of(Refusal.NOT_SEATED);
        }
        Instant now = clock.instant();
        if (!duel.seenBy(player, now).allows(action, seat, now)) {
            return Optional.of(action == DuelAction.CLAIM ? Refusal.NOT_GONE : Refusal.STALE);
        }
        table.endUndo(id);
        switch (action) {
            case CANCEL_INVITE -> matches.store(duel.stored().end(Status.CANCELLED));
            case CALL_OFF -> endUndoably(duel, seat, Status.ABANDONED);
            case END_DUEL -> endUndoably(duel, seat, Status.COMPLETED);
            case RESIGN -> endUndoably(duel, seat, Status.resigned(seat));
            case CLAIM -> matches.store(duel.stored().end(Status.left(seat.other())));
            case UNDO -> takeUpAgain(duel);
            case REMATCH -> rematch(duel, player, seat);
            case WITHDRAW_REMATCH -> table.withdrawRematch(id);
        }
        lists.announce(duel.stored());
        return Optional.empty();
    }

    void markEndingSeen(PlayerId player, MatchId id) {
        lists.markEndingSeen(player, id);
    }

    /** If the friend has only just ended it, their ending is the one that stands. */
    private void endUndoably(Duel duel, Seat by, Status ending) {
        if (!duel.stored().status().isOver()) {
            matches.store(duel.stored().withStatus(ending));
            table.allowUndo(duel.id(), new Duel.Undo(by, clock.instant().plus(Duel.UNDO_TIME)));
        }
    }

    private void takeUpAgain(Duel duel) {
        matches.store(duel.stored().withStatus(Status.PLAYING));
        lists.add(duel.id());
    }

    /** However the two presses fall, one rematch comes of them. */
    private void rematch(Duel duel, PlayerId player, Seat seat) {
        limit.countNewDuel(player);
        StoredMatch over = duel.stored();
        if (duel.offeredRematch(clock.instant()).isPresent()) {
            Match again = Match.start(over.match().variant(), over.match().format());
            MatchId next = matches.create(Duel.MODE, requireNonNull(over.host()), over.guest(), again)
                    .id();
            table.continueIn(duel.id(), next, duel.series());
            lists.add(next);
        } else {
            table.offerRematch(duel.id(), seat, clock.instant());
            lists.bringBack(duel.id());
        }
        lists.markEndingSeen(player, duel.id());
    }

    /** No friend is left waiting for someone who no longer exists. */
    @EventListener
    void leaveUnfinished(PlayerForgotten forgotten) {
        for (ListedDuel listed : lists.of(forgotten.player())) {
            table.lock(listed.duel().id()).ifPresent(duel -> {
                Status ending = duel.bothHaveThrown() ? Status.resigned(listed.seat()) : Status.ABANDONED;
                matches.store(duel.stored().end(duel.stored().status() == Status.INVITING ? Status.CANCELLED : ending));
                table.endUndo(duel.id());
                lists.announce(duel.stored());
            });
        }
    }

    @EventListener
    void handOver(PlayersMerged merged) {
        lists.of(merged.from()).forEach(listed -> lists.announce(listed.duel().stored()));
        lists.merge(merged);
    }
}
