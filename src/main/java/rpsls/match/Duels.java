package rpsls.match;

import static java.util.Objects.requireNonNull;
import static rpsls.rules.Seat.GUEST;
import static rpsls.rules.Seat.HOST;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import rpsls.match.Result.Accepted;
import rpsls.match.Result.Refused;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.rules.Format;
import rpsls.rules.Match;
import rpsls.rules.Refusal;
import rpsls.rules.Seat;
import rpsls.rules.Status;
import rpsls.rules.Variant;

/** Matches between two people, from the invite to the rematch. */
@Component
public class Duels {

    private static final Duration INVITE_LIFETIME = Duration.ofDays(1);

    private final Matches matches;
    private final MatchTable table;
    private final Players players;
    private final Presence presence;
    private final TransactionTemplate transactions;
    private final Quotas quotas;
    private final Clock clock;

    Duels(
            Matches matches,
            MatchTable table,
            Players players,
            Presence presence,
            TransactionTemplate transactions,
            Quotas quotas,
            Clock clock) {
        this.quotas = quotas;
        this.matches = matches;
        this.table = table;
        this.players = players;
        this.presence = presence;
        this.transactions = transactions;
        this.clock = clock;
    }

    public Optional<StoredMatch> find(String id) {
        return matches.find(id).filter(StoredMatch::isDuel);
    }

    /** A player's open invites and duels under way, newest first. */
    public List<StoredMatch> unfinished(PlayerId player) {
        return table.unfinishedDuels(player).stream()
                .filter(duel -> !hasLapsed(duel))
                .toList();
    }

    public boolean hasLapsed(StoredMatch duel) {
        return duel.match().status() == Status.INVITING
                && duel.createdAt().plus(INVITE_LIFETIME).isBefore(clock.instant());
    }

    /** Returns the id of the new duel. */
    public String invite(PlayerId host, Variant variant, Format format) {
        return requireNonNull(transactions.execute(transaction -> {
            players.enrol(host);
            checkQuotas(host);
            return matches.create(host, null, null, Series.NEW, Match.invite(variant, format))
                    .id();
        }));
    }

    public Result join(PlayerId guest, String id) {
        checkQuotas(guest);
        players.enrol(guest);
        // A host who has never thrown gets a new day, or a late join could see them swept away mid-duel.
        find(id).filter(duel -> duel.match().status() == Status.INVITING)
                .map(StoredMatch::host)
                .ifPresent(players::enrol);
        return matches.change(id, duel -> {
            if (duel.match().status() != Status.INVITING
                    || hasLapsed(duel)
                    || duel.seatOf(guest).isPresent()) {
                return new Refused(Refusal.SEAT_NOT_FREE);
            }
            presence.pulse(id, GUEST);
            presence.startWaitingFor(id, HOST);
            return accept(duel.joinedBy(guest));
        });
    }

    public Result play(PlayerId player, Throw thrown) {
        Result result = asSeated(player, thrown.matchId(), (duel, seat) -> matches.play(duel, player, thrown));
        if (thrown.round() == 1 && result.refusal().isEmpty()) {
            players.keep(player); // Should the duel end before the reveal, nothing else would show that they threw.
        }
        return result;
    }

    public Result cancel(PlayerId player, String id) {
        return asSeated(player, id, (duel, seat) -> end(duel, Status.INVITING, Status.CANCELLED));
    }

    public Result resign(PlayerId player, String id) {
        return asSeated(player, id, (duel, seat) -> end(duel, Status.PLAYING, Status.resigned(seat)));
    }

    public Result claim(PlayerId player, String id) {
        return asSeated(
                player,
                id,
                (duel, seat) -> presence.of(id, seat.other()) == Presence.State.GONE
                        ? end(duel, Status.PLAYING, Status.left(seat.other()))
                        : new Refused(Refusal.NOT_GONE));
    }

    /** Offers a rematch, or accepts the other side's offer. However the two presses fall, one rematch comes of them. */
    public Result rematch(PlayerId player, String id) {
        checkQuotas(player);
        return asSeated(player, id, (duel, seat) -> {
            Series series = duel.series();
            PlayerId host = duel.host();
            PlayerId guest = duel.guest();
            Match over = duel.match();
            if (!over.status().isOver() || series.next() != null || host == null || guest == null) {
                return new Refused(Refusal.STALE);
            }
            if (series.offeredBy() != seat.other()) {
                return accept(duel.with(series.offer(seat)));
            }
            Series tally = new Series(series.wins(HOST, over), series.wins(GUEST, over), null, null);
            String next = matches.create(host, guest, null, tally, Match.start(over.variant(), over.format()))
                    .id();
            presence.pulse(next, seat);
            presence.startWaitingFor(next, seat.other());
            return accept(duel.with(series.continuedIn(next)));
        });
    }

    private void checkQuotas(PlayerId player) {
        quotas.countNewDuel(player, unfinished(player).size());
    }

    private Result asSeated(PlayerId player, String id, BiFunction<StoredMatch, Seat, Result> step) {
        return matches.change(
                id,
                duel -> duel.seatOf(player)
                        .filter(seat -> duel.isDuel())
                        .map(seat -> step.apply(duel, seat))
                        .orElse(new Refused(Refusal.NOT_SEATED)));
    }

    private static Result end(StoredMatch duel, Status from, Status ending) {
        return duel.match().status() == from ? accept(duel.with(duel.match().end(ending))) : new Refused(Refusal.STALE);
    }

    private static Result accept(StoredMatch duel) {
        return new Accepted(duel, null);
    }
}
