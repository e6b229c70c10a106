package rpsls.solo;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.ROCK;

import java.util.Optional;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.TestComponent;
import rpsls.match.MatchId;
import rpsls.match.Throw;
import rpsls.opponent.Choice;
import rpsls.opponent.Opponent;
import rpsls.opponent.OpponentKind;
import rpsls.player.PlayerId;
import rpsls.rules.Format;
import rpsls.rules.Round;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/** Plays solo matches for tests in other packages, as another session would. The computer always throws rock. */
@TestComponent
public class SoloDriver {

    @Autowired
    private SoloMatches matches;

    @Autowired
    private SoloTable table;

    static Opponent choosing(Choice choice) {
        return new Opponent() {
            @Override
            public Choice choose() {
                return choice;
            }

            @Override
            public void observe(Round round) {}
        };
    }

    public MatchId start(PlayerId player, OpponentKind opponent, Format format, Variant variant) {
        return matches.start(
                        player,
                        table.current(player).orElse(null),
                        new SoloSettings(opponent, format, variant),
                        Optional.empty(),
                        choosing(new Choice(ROCK)))
                .orElseThrow()
                .id();
    }

    public void play(PlayerId player, MatchId id, int round, Weapon weapon) {
        assertThat(matches.play(
                                player,
                                table.find(id).orElseThrow(),
                                new Throw(id, round, weapon),
                                choosing(new Choice(ROCK)))
                        .refusal())
                .isEmpty();
    }

    public Optional<MatchId> current(PlayerId player) {
        return table.current(player).map(SoloMatch::id);
    }
}
