package rpsls.opponent.mind;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Seat.HOST;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import rpsls.opponent.Choice;
import rpsls.opponent.Expectation;
import rpsls.opponent.Expectation.Reason;
import rpsls.opponent.Forecast.Basis;
import rpsls.opponent.Habit;
import rpsls.opponent.Opponent;
import rpsls.opponent.OpponentKind;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

class ExpectationTest {

    @Test
    void withNoHistoryItIsGuessing() {
        assertThat(Sparring.create(OpponentKind.MIND_READER, Variant.CLASSIC, new Random(1))
                        .choose()
                        .forecast()
                        .basis())
                .isEqualTo(Basis.NOTHING);
    }

    @ParameterizedTest
    @EnumSource
    void everyCountThatItQuotesIsTrueOfTheHistory(Variant variant) {
        Random random = new Random(5);
        Set<Reason> seen = EnumSet.noneOf(Reason.class);
        for (Habit habit : Habit.values()) {
            Opponent reader = Sparring.create(OpponentKind.MIND_READER, variant, random);
            Opponent player = habit.create(variant, random);
            List<Round> history = new ArrayList<>();
            while (history.size() < MindReader.MEMORY + 50) {
                Choice choice = reader.choose();
                Expectation expected = choice.forecast().expected();
                if (choice.forecast().basis() != Basis.AVOIDS) {
                    seen.add(expected.reason());
                    assertTrueOf(history, expected);
                    if (expected.reason() != Reason.HUNCH) {
                        assertThat(choice.forecast().fitting())
                                .containsExactlyInAnyOrderElementsOf(variant.weapons().stream()
                                        .filter(weapon -> isHit(history, history.size(), weapon, expected))
                                        .toList());
                    }
                }
                Round round = new Round(player.choose().weapon(), choice.weapon());
                reader.observe(round);
                player.observe(new Round(/* host= */ round.guest(), /* guest= */ round.host()));
                history.add(round);
            }
        }
        assertThat(seen).containsExactlyInAnyOrder(Reason.values());
    }

    @Test
    void itsChancesComeTrueForAMixOfPlayers() {
        Random random = new Random(7);
        List<Sparring.Player> kinds = List.of(Sparring.Player.values());
        Calibration calibration = new Calibration();
        for (int game = 0; game < 300; game++) {
            Opponent reader = Sparring.create(OpponentKind.MIND_READER, Variant.CLASSIC, random);
            Sparring.Script habit = kinds.get(game % kinds.size()).script(Variant.CLASSIC, random);
            double faithful = random.nextDouble();
            List<Round> rounds = new ArrayList<>();
            while (rounds.size() < 60) {
                Choice choice = reader.choose();
                Weapon thrown =
                        random.nextDouble() < faithful ? habit.apply(rounds) : Variant.CLASSIC.at(random.nextInt(3));
                calibration.add(choice.forecast(), thrown);
                rounds.add(new Round(thrown, choice.weapon()));
                reader.observe(Sparring.last(rounds));
            }
        }

        // Scripts with lapses are not the people that it was fitted to, for whom the figures give a tighter bound.
        assertThat(calibration.worstBand()).isLessThan(9);
    }

    /** Counts again, from the plain list of rounds, what the sentence claims. */
    private static void assertTrueOf(List<Round> history, Expectation expected) {
        int now = history.size();
        List<Integer> occasions = IntStream.range(0, now)
                .filter(i -> isOccasion(history, i, expected))
                .boxed()
                .toList();
        List<Integer> quoted = occasions.subList(occasions.size() - expected.chances(), occasions.size());

        assertThat(quoted.stream().filter(i -> isHit(history, i, history.get(i).host(), expected)))
                .hasSize(expected.hits());
        assertThat(isOccasion(history, now, expected) && isHit(history, now, expected.weapon(), expected))
                .as("%s bears on the coming round", expected)
                .isTrue();
    }

    private static boolean isOccasion(List<Round> history, int i, Expectation expected) {
        int now = history.size();
        return switch (expected.reason()) {
            case HUNCH, FAVOURITE -> true;
            case AFTER_WIN -> i > 0 && history.get(i - 1).outcome(HOST) == Outcome.WIN;
            case AFTER_DRAW -> i > 0 && history.get(i - 1).outcome(HOST) == Outcome.DRAW;
            case AFTER_LOSS -> i > 0 && history.get(i - 1).outcome(HOST) == Outcome.LOSS;
            case AFTER_YOUR_WEAPON -> i > 0 && history.get(i - 1).host() == expected.cue();
            case AFTER_ITS_WEAPON -> i > 0 && history.get(i - 1).guest() == expected.cue();
            case AFTER_YOUR_PAIR ->
                i > 1
                        && history.get(i - 1).host() == history.get(now - 1).host()
                        && history.get(i - 2).host() == history.get(now - 2).host();
            default -> i > 0;
        };
    }

    private static boolean isHit(List<Round> history, int i, Weapon thrown, Expectation expected) {
        return switch (expected.reason()) {
            case REPEATS -> thrown == history.get(i - 1).host();
            case BEATS_YOUR_LAST -> thrown.against(history.get(i - 1).host()) == Outcome.WIN;
            case LOSES_TO_YOUR_LAST -> thrown.against(history.get(i - 1).host()) == Outcome.LOSS;
            case COPIES -> thrown == history.get(i - 1).guest();
            case BEATS_ITS_LAST -> thrown.against(history.get(i - 1).guest()) == Outcome.WIN;
            case LOSES_TO_ITS_LAST -> thrown.against(history.get(i - 1).guest()) == Outcome.LOSS;
            default -> thrown == expected.weapon();
        };
    }
}
