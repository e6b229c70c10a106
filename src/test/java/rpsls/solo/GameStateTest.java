package rpsls.solo;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.ApplicationContext;
import rpsls.match.Snapshot;
import rpsls.match.Throw;
import rpsls.rules.Round;
import rpsls.rules.Score;
import rpsls.rules.Weapon;
import rpsls.ui.RuleSentence;
import rpsls.ui.ViewTest;

class GameStateTest extends ViewTest {

    private static final List<String> TEN_RULES = List.of(
            "Scissors cuts Paper",
            "Paper covers Rock",
            "Rock crushes Lizard",
            "Lizard poisons Spock",
            "Spock smashes Scissors",
            "Scissors decapitates Lizard",
            "Lizard eats Paper",
            "Paper disproves Spock",
            "Spock vaporizes Rock",
            "Rock crushes Scissors");

    @Autowired
    ApplicationContext context;

    static Stream<Round> allPairs() {
        return Stream.of(Weapon.values())
                .flatMap(yours -> Stream.of(Weapon.values()).map(its -> new Round(yours, its)));
    }

    @ParameterizedTest
    @MethodSource("allPairs")
    void outcomeAndVerbMatchTheWrittenRules(Round pair) {
        GameState game = context.getBean(GameState.class);
        String matchId = game.snapshot().board().matchId();
        computerHasChosen(matchId, pair.guest());
        Optional<String> won = rule(pair.host(), pair.guest());
        Optional<String> lost = rule(pair.guest(), pair.host());

        assertThat(game.play(new Throw(matchId, 1, pair.host()))).isEmpty();

        Snapshot board = game.snapshot().board();
        assertThat(board.score()).isEqualTo(new Score(1, won.isPresent() ? 1 : 0, lost.isPresent() ? 1 : 0));
        assertThat(RuleSentence.text(board.lastRound().orElseThrow()))
                .startsWith(won.or(() -> lost).orElse("Draw"));
    }

    @Test
    void eachSessionHasAStateOfItsOwn() {
        GameState first = context.getBean(GameState.class);
        assertThat(context.getBean(GameState.class)).isSameAs(first);

        openSessionOf(player);

        assertThat(context.getBean(GameState.class)).isNotSameAs(first);
    }

    private static Optional<String> rule(Weapon winner, Weapon loser) {
        return TEN_RULES.stream()
                .filter(rule -> rule.toUpperCase(Locale.ROOT).matches(winner + " \\w+ " + loser))
                .findAny();
    }
}
