package rpsls.solo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rpsls.rules.Weapon.LIZARD;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.ApplicationContext;
import org.springframework.dao.DataAccessException;
import rpsls.board.RuleSentence;
import rpsls.match.MatchId;
import rpsls.match.Snapshot;
import rpsls.match.StoredRound;
import rpsls.match.Throw;
import rpsls.rules.Round;
import rpsls.rules.Score;
import rpsls.rules.Weapon;
import rpsls.support.ViewTest;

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
        computerWillThrow(pair.guest());
        MatchId matchId = game.snapshot().board().matchId();
        Optional<String> won = rule(pair.host(), pair.guest());
        Optional<String> lost = rule(pair.guest(), pair.host());

        assertThat(game.play(new Throw(matchId, 1, pair.host()))).isEmpty();

        Snapshot board = game.snapshot().board();
        assertThat(board.score()).isEqualTo(new Score(1, won.isPresent() ? 1 : 0, lost.isPresent() ? 1 : 0));
        assertThat(RuleSentence.text(board.lastRound().orElseThrow()))
                .startsWith(won.or(() -> lost).orElse("Both threw"));
    }

    @Test
    void eachSessionHasAStateOfItsOwn() {
        GameState first = context.getBean(GameState.class);
        assertThat(context.getBean(GameState.class)).isSameAs(first);

        openSessionOf(player);

        assertThat(context.getBean(GameState.class)).isNotSameAs(first);
    }

    @Test
    void aRoundThatWasNotStoredTeachesTheOpponentNothing() {
        open("?opponent=mind-reader&format=endless");
        GameState game = context.getBean(GameState.class);
        jdbc.sql(
                        "insert into rounds (match_id, number, played_at, host_weapon, guest_weapon) values (?, 1, 0, 'ROCK', 'ROCK')")
                .param(hook("match"))
                .update();
        for (int attempt = 0; attempt < 20; attempt++) {
            assertThatThrownBy(() -> game.play(new Throw(matchOnShow(), 1, LIZARD)))
                    .isInstanceOf(DataAccessException.class);
        }
        jdbc.sql("delete from rounds where match_id = ?").param(hook("match")).update();

        click("lizard");
        click("lizard");

        assertThat(game.snapshot()
                        .last()
                        .flatMap(StoredRound::forecast)
                        .orElseThrow()
                        .chance(LIZARD))
                .isLessThan(0.5);
    }

    @Test
    void aThrowIsPlayedAgainstTheStoredMoveWhenTheSessionsCopyIsBehind() {
        GameState game = context.getBean(GameState.class);
        computerWillThrow(Weapon.PAPER);
        jdbc.sql("update matches set pending_weapon = 'SPOCK' where id = ?")
                .param(hook("match"))
                .update();

        assertThat(game.play(new Throw(matchOnShow(), 1, LIZARD))).isEmpty();

        assertThat(game.snapshot().board().recent()).containsExactly(new Round(LIZARD, Weapon.SPOCK));
        assertThat(jdbc.sql("select guest_weapon from rounds where match_id = ?")
                        .param(hook("match"))
                        .query(String.class)
                        .list())
                .containsExactly("SPOCK");
    }

    private static Optional<String> rule(Weapon winner, Weapon loser) {
        return TEN_RULES.stream()
                .filter(rule -> rule.toUpperCase(Locale.ROOT).matches(winner + " \\w+ " + loser))
                .findAny();
    }
}
