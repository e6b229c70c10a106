package rpsls.duel;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import rpsls.duel.DuelSnapshot.Rematch;
import rpsls.match.MatchHistory;
import rpsls.match.MatchId;
import rpsls.match.StoredMatch;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.rules.Seat;

/** Reads duels, and leaves out what the viewer may not see. */
@Component
class DuelReader {

    private final DuelTable table;
    private final MatchHistory history;
    private final Players players;
    private final Presence presence;
    private final Clock clock;

    DuelReader(DuelTable table, MatchHistory history, Players players, Presence presence, Clock clock) {
        this.table = table;
        this.history = history;
        this.players = players;
        this.presence = presence;
        this.clock = clock;
    }

    Optional<DuelSnapshot> read(MatchId id, PlayerId viewer) {
        return table.find(id).map(duel -> snapshot(duel, viewer));
    }

    /** A player's open invites and duels under way, newest first. */
    List<DuelSnapshot> unfinished(PlayerId player) {
        return table.unfinished(player).stream()
                .filter(duel -> !duel.hasLapsed(clock.instant()))
                .map(duel -> snapshot(duel, player))
                .toList();
    }

    private DuelSnapshot snapshot(Duel duel, PlayerId viewer) {
        StoredMatch stored = duel.stored();
        Optional<Seat> seat = stored.seatOf(viewer);
        return new DuelSnapshot(
                stored.snapshot(viewer, history.recentRounds(stored)),
                players.name(stored.host()),
                players.name(stored.guest()),
                duel.hasLapsed(clock.instant()),
                seat.map(own -> presence.of(stored.id(), own.other())),
                duel.series(),
                seat.map(own -> rematch(duel, own)).orElse(Rematch.IMPOSSIBLE),
                seat.map(own -> duel.rematch() instanceof RematchOffer.Taken taken ? taken.next() : null));
    }

    private Rematch rematch(Duel duel, Seat seat) {
        if (duel.rematch() instanceof RematchOffer.Taken taken) {
            boolean underWay = table.find(taken.next())
                    .filter(next -> !next.stored().status().isOver())
                    .isPresent();
            return underWay ? Rematch.UNDER_WAY : Rematch.PLAYED;
        }
        if (duel.stored().host() == null || duel.stored().guest() == null) {
            return Rematch.IMPOSSIBLE;
        }
        if (duel.rematch() instanceof RematchOffer.Made offer) {
            return offer.by() == seat ? Rematch.OFFERED_BY_YOU : Rematch.OFFERED_TO_YOU;
        }
        return Rematch.POSSIBLE;
    }
}
