package rpsls.duel;

import static rpsls.rules.Seat.GUEST;

import java.time.Clock;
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
    private final DuelLimit limit;

    private final Players players;
    private final Presence presence;
    private final Clock clock;

    Invites(Matches matches, DuelTable table, DuelLimit limit, Players players, Presence presence, Clock clock) {
        this.matches = matches;
        this.table = table;
        this.limit = limit;

        this.players = players;
        this.presence = presence;
        this.clock = clock;
    }

    MatchId invite(PlayerId host, Variant variant, Format format) {
        players.enrol(host);
        limit.countNewDuel(host);
        return matches.create(Duel.MODE, host, null, Match.invite(variant, format), FirstMover.NOBODY)
                .id();
    }

    /** An invite that opens once its sender has made all their throws. */
    MatchId challenge(PlayerId host, Variant variant) {
        MatchId id = invite(host, variant, Duel.CHALLENGE);
        table.setThrowsAhead(id, Stream.empty());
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
                return Result.refused(Refusal.SEAT_NOT_FREE);
            }
            presence.pulse(id, GUEST);
            return Result.of(new MatchChanged(duel.stored().joinedBy(guest)));
        });
    }
}
