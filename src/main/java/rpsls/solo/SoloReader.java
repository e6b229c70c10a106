package rpsls.solo;

import java.util.Optional;
import org.springframework.stereotype.Component;
import rpsls.match.MatchHistory;
import rpsls.player.PlayerId;

/** Reads what {@link GameState} is going to show for an address, without starting a match. */
@Component
class SoloReader {
    private final SoloTable table;
    private final MatchHistory history;

    SoloReader(SoloTable table, MatchHistory history) {
        this.table = table;
        this.history = history;
    }

    SoloSnapshot upcoming(PlayerId player, AddressSettings asked) {
        SoloMatch toBeat = asked.toBeat().flatMap(table::played).orElse(null);
        if (toBeat != null) {
            return SoloSnapshot.unbegun(
                    toBeat.settings(), Optional.of(toBeat.stored().match().score()));
        }
        Optional<SoloMatch> current = table.current(player);
        SoloSettings wanted = asked.apply(current.map(SoloMatch::settings).orElse(SoloSettings.DEFAULT));
        return current.filter(solo -> solo.settings().equals(wanted))
                .filter(solo ->
                        !(asked.asksForAnything() && solo.stored().status().isOver()))
                .map(solo ->
                        SoloSnapshot.of(solo, player, history.recentRounds(solo.stored()), table.leftFor(player, solo)))
                .orElseGet(() -> SoloSnapshot.unbegun(wanted, Optional.empty()));
    }
}
