package rpsls.solo;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import rpsls.match.MatchHistory;
import rpsls.match.StoredRound;
import rpsls.player.PlayerId;

/** Reads what {@link GameState} is going to show for an address, without starting a match. */
@Component
class SoloReader {
    private final SoloTable table;
    private final MatchHistory history;
    private final Clock clock;

    SoloReader(SoloTable table, MatchHistory history, Clock clock) {
        this.table = table;
        this.history = history;
        this.clock = clock;
    }

    SoloSnapshot upcoming(PlayerId player, AddressSettings asked) {
        SoloMatch toBeat = asked.toBeat()
                .flatMap(table::find)
                .filter(solo -> solo.stored().rounds() > 0)
                .orElse(null);
        if (toBeat != null) {
            return SoloSnapshot.unbegun(
                    toBeat.settings(), Optional.of(toBeat.stored().match().score()));
        }
        Optional<SoloMatch> current = table.current(player);
        SoloSettings wanted = asked.apply(current.map(SoloMatch::settings).orElse(SoloSettings.DEFAULT));
        return current.filter(solo -> solo.settings().equals(wanted))
                .flatMap(solo -> resumed(player, solo, asked))
                .orElseGet(() -> SoloSnapshot.unbegun(wanted, Optional.empty()));
    }

    /** It is empty if the match makes way for a new one. */
    private Optional<SoloSnapshot> resumed(PlayerId player, SoloMatch solo, AddressSettings asked) {
        List<StoredRound> recent = history.recentRounds(solo.stored());
        boolean makesWay = asked.asksForAnything()
                ? solo.stored().status().isOver()
                : solo.endedLongBefore(clock.instant(), recent);
        return makesWay ? Optional.empty() : Optional.of(SoloSnapshot.of(solo, player, recent, table.left(player)));
    }
}
