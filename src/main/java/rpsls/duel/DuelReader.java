package rpsls.duel;

import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import rpsls.duel.DuelSnapshot.Rematch;
import rpsls.match.Duels;
import rpsls.match.Presence;
import rpsls.match.Rounds;
import rpsls.match.Series;
import rpsls.match.Snapshot;
import rpsls.match.StoredMatch;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.rules.Seat;

/** Reads duels, and leaves out what the viewer may not see. */
@Component
class DuelReader {

    private final Duels duels;
    private final Rounds rounds;
    private final Players players;
    private final Presence presence;

    DuelReader(Duels duels, Rounds rounds, Players players, Presence presence) {
        this.duels = duels;
        this.rounds = rounds;
        this.players = players;
        this.presence = presence;
    }

    Optional<DuelSnapshot> read(String id, PlayerId viewer) {
        return duels.find(id).map(duel -> snapshot(duel, viewer));
    }

    List<DuelSnapshot> unfinished(PlayerId player) {
        return duels.unfinished(player).stream()
                .map(duel -> snapshot(duel, player))
                .toList();
    }

    private DuelSnapshot snapshot(StoredMatch duel, PlayerId viewer) {
        Snapshot board = duel.snapshot(viewer, rounds.recent(duel));
        Optional<Seat> seat = duel.seatOf(viewer);
        return new DuelSnapshot(
                board,
                players.name(duel.host()),
                players.name(duel.guest()),
                duels.hasLapsed(duel),
                seat.map(own -> presence.of(duel.id(), own.other())),
                duel.series().wins(board.seat(), duel.match()),
                duel.series().wins(board.seat().other(), duel.match()),
                seat.map(own -> rematch(duel, own)).orElse(Rematch.IMPOSSIBLE),
                seat.map(own -> duel.series().next()));
    }

    private Rematch rematch(StoredMatch duel, Seat seat) {
        Series series = duel.series();
        if (series.next() != null) {
            boolean over = duels.find(series.next())
                    .map(next -> next.match().status().isOver())
                    .orElse(true);
            return over ? Rematch.PLAYED : Rematch.UNDER_WAY;
        }
        if (duel.host() == null || duel.guest() == null) {
            return Rematch.IMPOSSIBLE;
        }
        if (series.offeredBy() == null) {
            return Rematch.POSSIBLE;
        }
        return series.offeredBy() == seat ? Rematch.OFFERED_BY_YOU : Rematch.OFFERED_TO_YOU;
    }
}
