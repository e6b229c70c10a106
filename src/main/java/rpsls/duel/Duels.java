package rpsls.duel;

import static rpsls.rules.Seat.GUEST;

import java.time.Clock;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import rpsls.Settings;
import rpsls.match.LimitReached;
import rpsls.match.MatchId;
import rpsls.match.MatchQuota;
import rpsls.match.Matches;
import rpsls.match.StoredMatch;
import rpsls.match.Throw;
import rpsls.match.ThrowResult;
import rpsls.player.PlayerForgotten;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.rules.Format;
import rpsls.rules.Match;
import rpsls.rules.Refusal;
import rpsls.rules.Seat;
import rpsls.rules.Status;
import rpsls.rules.Variant;

/**
 * The changes to duels, from the invite to the rematch. Each is one transaction, which locks players before matches,
 * and returns the reason if it changed nothing.
 */
@Service
@Transactional
class Duels {

    private static final Optional<Refusal> NOT_SEATED = Optional.of(Refusal.NOT_SEATED);

    private final Matches matches;
    private final DuelTable table;
    private final Players players;
    private final Presence presence;
    private final MatchQuota quota;
    private final int mostUnfinished;
    private final Clock clock;

    Duels(
            Matches matches,
            DuelTable table,
            Players players,
            Presence presence,
            MatchQuota quota,
            Settings settings,
            Clock clock) {
        this.matches = matches;
        this.table = table;
        this.players = players;
        this.presence = presence;
        this.quota = quota;
        this.mostUnfinished = settings.limits().unfinishedDuels();
        this.clock = clock;
    }

    MatchId invite(PlayerId host, Variant variant, Format format) {
        players.enrol(host);
        checkLimits(host);
        return matches.create(Duel.MODE, host, null, Match.invite(variant, format))
                .id();
    }

    Optional<Refusal> join(PlayerId guest, MatchId id) {
        // A host who has never thrown gets a new day, or a late join could see them swept away mid-duel.
        Optional<PlayerId> host = matches.find(id)
                .filter(invite -> invite.status() == Status.INVITING)
                .map(StoredMatch::host);
        Stream.concat(host.stream(), Stream.of(guest))
                .sorted(Comparator.comparing(PlayerId::hash))
                .forEach(players::enrol);
        checkLimits(guest);
        if (lock(id).filter(duel -> duel.hasSeatFor(guest, clock.instant())).isEmpty()) {
            return Optional.of(Refusal.SEAT_NOT_FREE);
        }
        matches.seatGuest(id, guest);
        presence.start(id, GUEST);
        return announce(id);
    }

    Optional<Refusal> play(PlayerId player, Throw thrown) {
        if (thrown.round() == 1) {
            players.keep(player); // Should the duel end before the reveal, nothing else would show that they threw.
        }
        ThrowResult result = matches.lockAndPlay(Duel.MODE, player, thrown);
        if (result instanceof ThrowResult.Played played) {
            matches.store(played);
            return announce(thrown.matchId());
        }
        return result.refusal();
    }

    Optional<Refusal> cancel(PlayerId player, MatchId id) {
        Seated own = lockAs(player, id);
        return own == null ? NOT_SEATED : end(own.duel, Status.INVITING, Status.CANCELLED);
    }

    Optional<Refusal> resign(PlayerId player, MatchId id) {
        Seated own = lockAs(player, id);
        return own == null ? NOT_SEATED : end(own.duel, Status.PLAYING, Status.resigned(own.seat));
    }

    Optional<Refusal> claim(PlayerId player, MatchId id) {
        Seated own = lockAs(player, id);
        if (own != null && presence.of(id, own.seat.other()) != Presence.State.GONE) {
            return Optional.of(Refusal.NOT_GONE);
        }
        return own == null ? NOT_SEATED : end(own.duel, Status.PLAYING, Status.left(own.seat.other()));
    }

    /** Offers a rematch, or accepts the other side's offer. However the two presses fall, one rematch comes of them. */
    Optional<Refusal> rematch(PlayerId player, MatchId id) {
        Seated own = lockAs(player, id);
        if (own == null) {
            return NOT_SEATED;
        }
        checkLimits(player);
        StoredMatch over = own.duel.stored();
        if (!over.status().isOver()
                || own.duel.rematch() instanceof RematchOffer.Taken
                || over.host() == null
                || over.guest() == null) {
            return Optional.of(Refusal.STALE);
        }
        if (own.duel.rematch().equals(new RematchOffer.Made(own.seat.other()))) {
            Match again = Match.start(over.match().variant(), over.match().format());
            MatchId next =
                    matches.create(Duel.MODE, over.host(), over.guest(), again).id();
            table.continueIn(id, next, own.duel.series());
            presence.start(next, own.seat);
        } else {
            table.offerRematch(id, own.seat);
        }
        return announce(id);
    }

    /** No friend is left waiting for someone who no longer exists. */
    @EventListener
    void leaveUnfinished(PlayerForgotten forgotten) {
        for (Duel duel : table.unfinished(forgotten.player())) {
            if (cancel(forgotten.player(), duel.stored().id()).isPresent()) {
                resign(forgotten.player(), duel.stored().id());
            }
        }
    }

    private void checkLimits(PlayerId player) {
        if (table.unfinished(player).stream()
                        .filter(duel -> !duel.hasLapsed(clock.instant()))
                        .count()
                >= mostUnfinished) {
            throw new LimitReached("unfinished-duels", mostUnfinished);
        }
        quota.countNewMatch(player);
    }

    private record Seated(Duel duel, Seat seat) {}

    private @Nullable Seated lockAs(PlayerId player, MatchId id) {
        return lock(id).flatMap(duel -> duel.stored().seatOf(player).map(seat -> new Seated(duel, seat)))
                .orElse(null);
    }

    private Optional<Duel> lock(MatchId id) {
        return matches.lock(id, Duel.MODE).flatMap(locked -> table.find(id));
    }

    private Optional<Refusal> end(Duel duel, Status from, Status ending) {
        if (duel.stored().status() != from) {
            return Optional.of(Refusal.STALE);
        }
        matches.store(duel.stored().end(ending));
        return announce(duel.stored().id());
    }

    private Optional<Refusal> announce(MatchId id) {
        matches.announce(id);
        return Optional.empty();
    }
}
