package rpsls.opponent.mind;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import rpsls.opponent.Choice;
import rpsls.opponent.Forecast.Basis;
import rpsls.opponent.Opponent;
import rpsls.opponent.OpponentKind;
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
}
