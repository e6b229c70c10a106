package rpsls.privacy;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.ROCK;

import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import rpsls.match.MatchId;
import rpsls.match.Matches;
import rpsls.opponent.OpponentKind;
import rpsls.player.PlayerId;
import rpsls.rules.Format;
import rpsls.rules.Status;
import rpsls.rules.Variant;
import rpsls.storage.Sweeper;
import rpsls.support.StorageTest;

class VisitorCleanupTest extends StorageTest {

    @Autowired
    Matches matches;

    @Autowired
    Sweeper visitors;

    @Test
    void aDayLaterOnlyThoseWhoThrewAreLeft() {
        PlayerId onlooker = newPlayer();
        PlayerId joiner = newPlayer();
        PlayerId waiting = newPlayer();
        soloDriver.play(player, start(player), 1, ROCK);
        MatchId untouched = start(onlooker);
        MatchId invite = duelDriver.invite(onlooker);
        MatchId duel = duelDriver.start(waiting, joiner);
        duelDriver.play(waiting, duel, 1, ROCK);

        clock.advance(Duration.ofHours(23));
        visitors.sweep();
        assertThat(Stream.of(onlooker, joiner)).allMatch(who -> exists("players", "id", who.text()));
        clock.advance(Duration.ofHours(1));
        visitors.sweep();

        assertThat(Stream.of(player, onlooker, joiner, waiting).filter(who -> exists("players", "id", who.text())))
                .containsExactly(player, waiting);
        assertThat(Stream.of(untouched, invite, duel).filter(id -> exists("matches", "id", id)))
                .containsExactly(duel);
        assertThat(matches.find(duel).orElseThrow().match().status()).isEqualTo(Status.ABANDONED);
    }

    @Test
    @ExtendWith(OutputCaptureExtension.class)
    void aVisitorWithARowThatCannotBeReadIsNamedAndTheOthersAreClearedAway(CapturedOutput log) {
        PlayerId damaged = newPlayer();
        MatchId duel = duelDriver.start(damaged, newPlayer());
        jdbc.sql("update matches set variant = 'SPOONS' where id = ?")
                .param(duel.toString())
                .update();
        clock.advance(Duration.ofMinutes(1));
        start(player);
        clock.advance(Duration.ofDays(1));
        try {
            visitors.sweep();

            assertThat(exists("players", "id", player.text())).isFalse();
            assertThat(log).contains("VisitorCleanup could not clear away " + damaged.text());
        } finally {
            jdbc.sql("delete from matches where id = ?").param(duel.toString()).update();
        }
    }

    private MatchId start(PlayerId who) {
        return soloDriver.start(who, OpponentKind.RANDOM, Format.ENDLESS, Variant.CLASSIC);
    }
}
