package rpsls.solo;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.SCISSORS;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import rpsls.match.MatchId;
import rpsls.opponent.OpponentKind;
import rpsls.player.PlayerId;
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

    @Test
    @ExtendWith(OutputCaptureExtension.class)
    void aPlayerWhoseRoundsCannotBeReadIsNamedAndTheOthersStillCount(CapturedOutput log) {
        PlayerId damaged = newPlayer();
        MatchId match = soloDriver.start(damaged, OpponentKind.RANDOM, Format.ENDLESS, Variant.CLASSIC);
        soloDriver.play(damaged, match, 1, SCISSORS);
        jdbc.sql("update rounds set host_weapon = 'SPOON' where match_id = ?")
                .param(match.toString())
                .update();
        try {
            crowds.rebuild();
            double without = chanceOfOpeningWithScissors();
            playOneRound();
            crowds.rebuild();

            assertThat(chanceOfOpeningWithScissors()).isGreaterThan(without);
            assertThat(log).contains(damaged.text());
        } finally {
            jdbc.sql("delete from matches where id = ?").param(match.toString()).update();
        }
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
