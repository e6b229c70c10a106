package rpsls.opponent.mind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;
import static rpsls.rules.Weapon.SPOCK;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rpsls.opponent.Crowd;
import rpsls.opponent.Opponent;
import rpsls.opponent.OpponentKind;
import rpsls.rules.Round;
import rpsls.rules.Variant;

class CrowdTest {

    private static final Variant THREE = Variant.CLASSIC;

    private final Random random = new Random(3);

    @Test
    void afterFiveHundredPlayersItGainsOnNewcomers() {
        double gain = Stream.generate(() -> CasualPlayers.crowd(500, random))
                .limit(10)
                .mapToDouble(crowd -> edge(crowd, CasualPlayers.script(random), CasualPlayers.ROUNDS, 3000))
                .average()
                .orElseThrow();

        assertThat(gain).isGreaterThan(0.08);
    }

    @Test
    void chanceStillCannotBeRead() {
        assertThat(edge(CasualPlayers.crowd(500, random), Sparring.Player.RANDOM.script(THREE, random), 10, 2000))
                .isCloseTo(0, within(0.02));
    }

    @Test
    void noScriptedCrowdHasASayAfterSevenRounds() {
        List<Round> seen = Sparring.play(reader(new Crowd(THREE)), CasualPlayers.script(random), 7);
        MindReader unswayed = new MindReader(THREE, random, new CrowdCounts(THREE));
        seen.forEach(unswayed::observe);
        List<Double> own = unswayed.choose().forecast().chances();

        assertThat(ScriptedCrowds.all(random)).allSatisfy(crowd -> {
            MindReader reader = new MindReader(THREE, random, crowd);
            seen.forEach(reader::observe);
            // What is left is the belief that the lesser accounts won while the crowd was wrong.
            assertThat(reader.choose().forecast().chances())
                    .zipSatisfy(own, (chance, without) -> assertThat(chance).isCloseTo(without, within(0.05)));
        });
    }

    @Test
    void aCrowdThatIsPlainlyWrongIsDroppedAtOnce() {
        Crowd planted = new Crowd(THREE);
        IntStream.range(0, 2000).forEach(player -> planted.learn(Collections.nCopies(10, new Round(ROCK, PAPER))));
        Sparring.Script scissors = rounds -> SCISSORS;

        assertThat(reader(planted).choose().weapon()).isEqualTo(PAPER);
        assertThat(10 * (edge(new Crowd(THREE), scissors, 10, 200) - edge(planted, scissors, 10, 200)))
                .isLessThan(3);
    }

    @Test
    void onlyAPlayersFirstTenRoundsCount() {
        Crowd brief = new Crowd(THREE);
        Crowd lengthy = new Crowd(THREE);
        brief.learn(Collections.nCopies(10, new Round(ROCK, ROCK)));
        lengthy.learn(Collections.nCopies(500, new Round(ROCK, ROCK)));

        assertThat(afterADraw(lengthy)).isEqualTo(afterADraw(brief)).isNotEqualTo(afterADraw(new Crowd(THREE)));
    }

    @Test
    void aCrowdKeepsToItsVariant() {
        assertThatThrownBy(() -> new Crowd(THREE).learn(List.of(new Round(SPOCK, ROCK))))
                .hasMessageContaining("not in CLASSIC");
        assertThatThrownBy(() -> reader(new Crowd(Variant.LIZARD_SPOCK)))
                .hasMessageContaining("says nothing about CLASSIC");
    }

    private List<Double> afterADraw(Crowd crowd) {
        Opponent reader = reader(crowd);
        reader.observe(new Round(ROCK, ROCK));
        return reader.choose().forecast().chances();
    }

    private Opponent reader(Crowd crowd) {
        return OpponentKind.MIND_READER.create(THREE, random, crowd);
    }

    private double edge(Crowd crowd, Sparring.Script player, int rounds, int games) {
        return DoubleStream.generate(() -> Sparring.edge(Sparring.play(reader(crowd), player, rounds)))
                .limit(games)
                .average()
                .orElseThrow();
    }
}
