package rpsls.opponent.mind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static rpsls.rules.Seat.GUEST;
import static rpsls.rules.Weapon.ROCK;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import rpsls.opponent.Choice;
import rpsls.opponent.Opponent;
import rpsls.opponent.OpponentKind;
import rpsls.opponent.mind.Sparring.Player;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Variant;

class MindReaderTest {

    private static final Variant FIVE = Variant.LIZARD_SPOCK;

    private final Random random = new Random(11);

    @ParameterizedTest
    @EnumSource(
            names = {"RANDOM", "NEVER_REPEATING"},
            mode = EnumSource.Mode.EXCLUDE)
    void routsASimpleScript(Player player) {
        assertThat(mean(40, () -> Sparring.edge(play(FIVE, player, 100)))).isGreaterThan(0.88);
    }

    @ParameterizedTest
    @CsvSource({"CLASSIC,CONSTANT", "CLASSIC,CYCLING", "LIZARD_SPOCK,CONSTANT", "LIZARD_SPOCK,CYCLING"})
    void winsFourFifthsOfRoundsSixToTwentyFive(Variant variant, Player player) {
        double share = mean(
                50,
                () -> play(variant, player, 25).stream()
                                .skip(5)
                                .filter(round -> round.outcome(GUEST) == Outcome.WIN)
                                .count()
                        / 20.0);

        assertThat(share).isGreaterThan(0.8);
    }

    @ParameterizedTest
    @EnumSource
    void noOpponentGetsAnEdgeOverChance(OpponentKind kind) {
        for (Variant variant : Variant.values()) {
            double edge = mean(
                    100,
                    () -> Sparring.edge(Sparring.play(
                            Sparring.create(kind, variant, random), Player.RANDOM.script(variant, random), 100)));

            assertThat(edge).isCloseTo(0, within(0.03));
        }
    }

    @ParameterizedTest
    @EnumSource
    void actsOnItsForecastHoweverMuchItHasLost(Variant variant) {
        Opponent reader = create(variant);
        Sparring.Script cloner = Sparring.cloner(create(variant), variant, 10);
        List<Round> rounds = new ArrayList<>();
        double forgone = 0;
        while (rounds.size() < 200) {
            Choice choice = reader.choose();
            double[] payoffs = Payoffs.against(choice.forecast().chances().stream()
                    .mapToDouble(Double::doubleValue)
                    .toArray());
            forgone += payoffs[Payoffs.best(payoffs)] - payoffs[choice.weapon().position()];
            rounds.add(new Round(cloner.apply(rounds), choice.weapon()));
            reader.observe(Sparring.last(rounds));
        }

        assertThat(Sparring.edge(rounds)).isLessThan(-0.5);
        assertThat(forgone / rounds.size()).isLessThan(0.01);
    }

    @ParameterizedTest
    @CsvSource({"LAST_ROUND,0.5", "LAST_TWO_ROUNDS,0.25", "LONGEST_SEEN,0.35"})
    void outlearnsAPlayerWhoCountsWhatItThrows(Learner learner, double edge) {
        Variant three = Variant.CLASSIC;

        assertThat(mean(10, () -> Sparring.edge(Sparring.play(create(three), learner.script(three, random), 1000))))
                .isGreaterThan(edge);
    }

    @Test
    void readsAPlayerWhoOnlyNeverRepeats() {
        assertThat(mean(300, () -> Sparring.edge(play(FIVE, Player.NEVER_REPEATING, 50))))
                .isGreaterThan(0.13);
    }

    @Test
    void recoversWhenACleverPlayerTurnsPredictable() {
        Sparring.Script cloner = Sparring.cloner(create(FIVE), FIVE, 1);

        List<Round> rounds =
                Sparring.play(create(FIVE), played -> played.size() < 100 ? cloner.apply(played) : ROCK, 160);

        assertThat(Sparring.edge(rounds.subList(130, 160))).isGreaterThan(0.8);
    }

    @Test
    void oneThatIsRestoredChoosesAsTheOneThatPlayed() {
        Random dice = new Random();
        Opponent live = Sparring.create(OpponentKind.MIND_READER, FIVE, dice);
        Opponent restored = Sparring.create(OpponentKind.MIND_READER, FIVE, dice);
        dice.setSeed(1);
        Sparring.play(live, Player.COPYING.script(FIVE, random), 80).forEach(restored::observe);

        dice.setSeed(2);
        List<Choice> choices = Stream.generate(live::choose).limit(20).toList();
        dice.setSeed(2);

        assertThat(Stream.generate(restored::choose).limit(20)).isEqualTo(choices);
    }

    @Test
    void theWeightsFileNamesEveryClueAndNothingElse() throws IOException {
        Properties weights = new Properties();
        try (InputStream file = Weights.class.getResourceAsStream(Weights.FILE)) {
            weights.load(file);
        }

        assertThat(weights.stringPropertyNames()).containsExactlyInAnyOrderElementsOf(Clues.NAMES);
    }

    private Opponent create(Variant variant) {
        return Sparring.create(OpponentKind.MIND_READER, variant, random);
    }

    private List<Round> play(Variant variant, Player player, int length) {
        return Sparring.play(create(variant), player.script(variant, random), length);
    }

    private static double mean(int games, DoubleSupplier game) {
        return DoubleStream.generate(game).limit(games).average().orElseThrow();
    }
}
