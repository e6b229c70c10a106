package rpsls.solo;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.SCISSORS;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import rpsls.opponent.OpponentKind;
import rpsls.player.Players;
import rpsls.rules.Format;
import rpsls.rules.Variant;
import rpsls.support.StorageTest;

class CrowdsTest extends StorageTest {

    @Autowired
    Crowds crowds;

    @Autowired
    Players players;

    @Test
    void aNewcomerCountsOnceAndLeavesTheCrowdWhenForgotten() {
        crowds.rebuild();
        double without = chanceOfOpeningWithScissors();

        playOneRound();
        crowds.rebuild();
        double with = chanceOfOpeningWithScissors();
        IntStream.range(0, 5).forEach(match -> playOneRound());
        crowds.rebuild();
        assertThat(chanceOfOpeningWithScissors()).isEqualTo(with).isGreaterThan(without);

        players.delete(player);
        crowds.rebuild();
        assertThat(chanceOfOpeningWithScissors()).isEqualTo(without);
    }

    private void playOneRound() {
        soloDriver.play(
                player, soloDriver.start(player, OpponentKind.RANDOM, Format.ENDLESS, Variant.CLASSIC), 1, SCISSORS);
    }

    private double chanceOfOpeningWithScissors() {
        return OpponentKind.MIND_READER
                .create(Variant.CLASSIC, new Random(1), crowds.of(Variant.CLASSIC))
                .choose()
                .forecast()
                .chance(SCISSORS);
    }
}
