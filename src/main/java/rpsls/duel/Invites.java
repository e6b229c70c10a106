package rpsls.duel;

import static rpsls.rules.Seat.GUEST;

import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import rpsls.match.FirstMover;
import rpsls.match.MatchChanged;
import rpsls.match.MatchId;
import rpsls.match.Matches;
import rpsls.match.StoredMatch;
import rpsls.match.Throw;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.rules.Format;
import rpsls.rules.Match;
import rpsls.rules.Move;
import rpsls.rules.Refusal;
import rpsls.rules.Result;
import rpsls.rules.Status;
import rpsls.rules.Variant;

/** How a duel begins: as an invite or a challenge, which a friend joins. Each change is one transaction. */
@Service
@Transactional
class Invites {

    private final Matches matches;
    private final DuelTable table;
    private final DuelLists lists;
    private final DuelLimit limit;

    private final Players players;
    private final Presence presence;
    private final Clock clock;

    Invites(
            Matches matches,
            DuelTable table,
            DuelLists lists,
            DuelLimit limit,
            Players players,
            Presence presence,
            Clock clock) {
        this.matches = matches;
        this.table = table;
        this.lists = lists;
        this.limit = limit;

        this.players = players;
        this.presence = presence;
        this.clock = clock;
    }

    MatchId invite(PlayerId host, Variant variant, Format format) {
        return create(host, Match.invite(variant, format), Duel.INVITE_LIFETIME);
    }

    /** An invite that opens once its sender has made all their throws. */
    MatchId challenge(PlayerId host, Variant variant) {
        MatchId id = create(host, Match.invite(variant, Duel.CHALLENGE), Duel.CHALLENGE_LIFETIME);
        table.setThrowsAhead(id, Stream.empty());
        return id;
    }

    private MatchId create(PlayerId host, Match invite, Duration lifetime) {
        players.enrol(host);
        limit.countNewDuel(host);
        MatchId id =
                matches.create(Duel.MODE, host, null, invite, FirstMover.NOBODY).id();
        table.setLapsesAt(id, Optional.of(clock.instant().plus(lifetime)));
        lists.add(id, host);
        return id;
    }

    Optional<Refusal> throwAhead(PlayerId host, Throw thrown) {
        players.keep(host);
        return table.change(thrown.matchId(), duel -> {
            if (!host.equals(duel.stored().host()) || !duel.isBeingMade()) {
                return Result.refused(duel.isBeingMade() ? Refusal.NOT_SEATED : Refusal.STALE);
            }
            if (!duel.stored().match().variant().allows(thrown.weapon())) {
                return Result.refused(Refusal.WEAPON_NOT_IN_PLAY);
            }
            table.setThrowsAhead(
                    duel.id(),
                    Stream.concat(duel.ahead().orElseThrow().stream().map(Move::weapon), Stream.of(thrown.weapon())));
            return Result.of(new MatchChanged(duel.stored()));
        });
    }

    Optional<Refusal> join(PlayerId guest, MatchId id) {
        // A host who has never thrown gets a new day, or a late join could see them swept away mid-duel.
        Optional<PlayerId> host = matches.find(id)
                .filter(invite -> invite.status() == Status.INVITING)
                .map(StoredMatch::host);
        players.enrolAll(Stream.concat(host.stream(), Stream.of(guest)));
        limit.countNewDuel(guest);
        return table.change(id, duel -> {
            if (!duel.hasSeatFor(guest, clock.instant())) {
                boolean taken = duel.stored().guest() != null
                        && duel.stored().seatOf(guest).isEmpty();
                return Result.refused(taken ? Refusal.SEAT_NOT_FREE : Refusal.STALE);
            }
            table.setLapsesAt(id, duel.lapseAfterActAt(clock.instant()));
            lists.add(id, guest);
            presence.pulse(id, GUEST);
            return Result.of(new MatchChanged(duel.stored().joinedBy(guest)));
        });
    }
}
