package rpsls.ladder;

import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import rpsls.match.MatchHistory;
import rpsls.match.MatchId;
import rpsls.match.StoredRound;
import rpsls.player.PlayerId;
import rpsls.rules.Seat;

/** Reads a player's climb and their tries, and leaves out a habit until its try is over. */
@Component
class LadderReader {
    private final LadderTable table;
    private final MatchHistory history;

    LadderReader(LadderTable table, MatchHistory history) {
        this.table = table;
        this.history = history;
    }

    Climb climbOf(PlayerId player) {
        return table.climbOf(player);
    }

    /** A player's open try at a rival, or else the one that they finished last. */
    Optional<RivalSnapshot> latest(PlayerId player, Rival rival) {
        return table.latest(player, rival).map(own -> {
            List<StoredRound> rounds = history.recentRounds(own.stored());
            return new RivalSnapshot(
                    rival,
                    own.stored().snapshot(player, rounds),
                    own.stored().sealsOf(Seat.GUEST, rounds),
                    own.hinted(),
                    own.isOver() ? Optional.of(own.secret().habit()) : Optional.empty(),
                    climbOf(player));
        });
    }

    /** Whom a match was against, if it was a try at a rival. */
    Optional<Rival> rivalIn(MatchId id) {
        return table.find(id).map(RivalTry::rival);
    }
}
