package rpsls.duel;

import static rpsls.rules.Seat.GUEST;

import java.time.Clock;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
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
    private final RandomGenerator random;

    Invites(
            Matches matches,
            DuelTable table,
            DuelLists lists,
            DuelLimit limit,
            Players players,
            Presence presence,
            Clock clock,
            RandomGenerator random) {
        this.matches = matches;
        this.table = table;
        this.lists = lists;
        this.limit = limit;

        this.players = players;
        this.presence = presence;
        this.clock = clock;
        this.random = random;
    }

    MatchId invite(PlayerId host, Variant variant, Format format) {
        players.enrol(host);
        limit.countNewDuel(host);
        StoredMatch invite = matches.create(Duel.MODE, host, null, Match.invite(variant, format));
        lists.add(invite.id());
        lists.announce(invite);
        return invite.id();
    }

    /** An invite that opens once its sender has made all their throws. */
    MatchId challenge(PlayerId host, Variant variant) {
        MatchId id = invite(host, variant, Duel.CHALLENGE);
        table.setThrowsAhead(id, Stream.empty());
        return id;
    }

    Optional<Refusal> throwAhead(PlayerId host, Throw thrown) {
        players.keep(host);
        Duel duel = table.lock(thrown.matchId())
                .filter(found -> host.equals(found.stored().host()))
                .orElse(null);
        if (duel == null || !duel.isBeingMade()) {
            return Optional.of(duel == null ? Refusal.NOT_SEATED : Refusal.STALE);
        }
        if (!duel.stored().match().variant().allows(thrown.weapon())) {
            return Optional.of(Refusal.WEAPON_NOT_IN_PLAY);
        }
        table.setThrowsAhead(
                duel.id(),
                Stream.concat(duel.ahead().orElseThrow().stream().map(Move::weapon), Stream.of(thrown.weapon())));
        lists.announce(duel.stored());
        return Optional.empty();
    }

    Optional<Refusal> join(PlayerId guest, MatchId id) {
        // A host who has never thrown gets a new day, or a late join could see them swept away mid-duel.
        Optional<PlayerId> host = matches.find(id)
                .filter(invite -> invite.status() == Status.INVITING)
                .map(StoredMatch::host);
        players.enrolAll(Stream.concat(host.stream(), Stream.of(guest)));
        limit.countNewDuel(guest);
        if (table.lock(id)
                .filter(duel -> duel.hasSeatFor(guest, clock.instant()))
                .isEmpty()) {
            return Optional.of(Refusal.SEAT_NOT_FREE);
        }
        matches.seatGuest(id, guest);
        Duel joined = table.find(id).orElseThrow();
        matches.store(joined.withThrowAhead(joined.stored(), random));
        presence.pulse(id, GUEST);
        lists.add(id);
        lists.announce(joined.stored());
        return Optional.empty();
    }
}
