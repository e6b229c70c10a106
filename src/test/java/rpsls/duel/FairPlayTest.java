package rpsls.duel;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Seat.GUEST;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import rpsls.match.MatchId;
import rpsls.match.Snapshot;
import rpsls.match.Throw;
import rpsls.player.PlayerId;
import rpsls.rules.Outcome;
import rpsls.rules.Refusal;
import rpsls.rules.Status;
import rpsls.shell.LiveSnapshot;
import rpsls.storage.Outages;
import rpsls.storage.Sql;
import rpsls.support.Race;
import rpsls.support.StorageTest;

/** Who may end a duel early, and when. */
class FairPlayTest extends StorageTest {
    private static final Duration TWO_MINUTES = Duration.ofMinutes(2);

    @Autowired
    Duels duels;

    @Autowired
    DuelTable table;

    @Autowired
    DuelReader reader;

    @Autowired
    Presence presence;

    private final PlayerId friend = newPlayer();
    private MatchId id;

    @BeforeEach
    void startAnEndlessDuel() {
        id = duelDriver.start(player, friend);
    }

    @Test
    void untilBothHaveThrownNobodyWinsByAbsenceAndEitherMayCallItOff() {
        duelDriver.play(friend, id, 1, ROCK);
        clock.advance(Duration.ofDays(3));

        assertThat(duels.act(friend, id, DuelAction.CLAIM)).contains(Refusal.NOT_GONE);
        assertThat(duels.act(player, id, DuelAction.END_DUEL)).isPresent();
        assertThat(allowed(friend)).contains(DuelAction.CALL_OFF);
        assertThat(duels.act(player, id, DuelAction.CALL_OFF)).isEmpty();
        assertThat(seenBy(player).result()).isEmpty();
        assertThat(status()).isEqualTo(Status.ABANDONED);
    }

    @Test
    void onlyThePlayerWhoIsKeptWaitingCanClaimAndOnlyTwoMinutesAfterLocking() {
        playRound(1);
        clock.advance(Duration.ofHours(1));
        assertThat(allowed(player)).isEqualTo(Set.of(DuelAction.END_DUEL, DuelAction.RESIGN));
        assertThat(allowed(friend)).isEqualTo(Set.of(DuelAction.END_DUEL, DuelAction.RESIGN));

        duelDriver.play(player, id, 2, ROCK);
        clock.advance(TWO_MINUTES.minusSeconds(1));
        assertThat(duels.act(player, id, DuelAction.CLAIM)).contains(Refusal.NOT_GONE);

        clock.advance(Duration.ofSeconds(1));
        presence.pulse(id, GUEST); // Being there and stalling is no defence.
        assertThat(duels.act(friend, id, DuelAction.CLAIM)).contains(Refusal.NOT_GONE);
        assertThat(duels.act(player, id, DuelAction.CLAIM)).isEmpty();
        assertThat(status()).isEqualTo(Status.GUEST_LEFT);
    }

    @Test
    void twoFriendsCanPlayARoundADay() {
        playRound(1);
        duelDriver.play(player, id, 2, ROCK);
        clock.advance(Duration.ofDays(1));

        duelDriver.play(friend, id, 2, ROCK);

        assertThat(seenBy(player).score().rounds()).isEqualTo(2);
        assertThat(status()).isEqualTo(Status.PLAYING);
    }

    @Test
    void aRestartOrAnOutageOnAnyNodeStartsTheWaitAgain() {
        playRound(1);
        duelDriver.play(player, id, 2, ROCK);
        clock.advance(Duration.ofHours(3));

        Outages otherNode = new Outages(new Sql(jdbc), clock);
        otherNode.record();
        assertThat(duels.act(player, id, DuelAction.CLAIM)).contains(Refusal.NOT_GONE);

        clock.advance(TWO_MINUTES);
        assertThat(allowed(player)).contains(DuelAction.CLAIM);
        otherNode.note();
        otherNode.record();
        assertThat(duels.act(player, id, DuelAction.CLAIM)).contains(Refusal.NOT_GONE);
    }

    @Test
    void theFriendHearsOfAResignationAtOnce() {
        duels.act(player, id, DuelAction.RESIGN);

        assertThat(seenBy(friend).result()).contains(Outcome.WIN);
    }

    @Test
    void eitherPlayerEndsAnEndlessDuelAndTheScoreDecides() {
        playRound(1);

        duels.act(friend, id, DuelAction.END_DUEL);

        assertThat(seenBy(player).result()).contains(Outcome.WIN);
        assertThat(seenBy(friend).result()).contains(Outcome.LOSS);
    }

    @Race
    @RepeatedTest(5)
    void ofAClaimAndTheLateThrowExactlyOneCounts() throws Exception {
        playRound(1);
        duelDriver.play(player, id, 2, ROCK);
        clock.advance(TWO_MINUTES);

        List<Optional<Refusal>> refusals = race(List.of(
                () -> duels.act(player, id, DuelAction.CLAIM), () -> duels.play(friend, new Throw(id, 2, ROCK))));

        boolean claimed = refusals.get(0).isEmpty();
        assertThat(refusals.get(1).isPresent()).isEqualTo(claimed);
        assertThat(status()).isEqualTo(claimed ? Status.GUEST_LEFT : Status.PLAYING);
        assertThat(seenBy(player).score().rounds()).isEqualTo(claimed ? 1 : 2);
    }

    @Test
    void anOfferOfARematchCanBeWithdrawnAndLapsesAfterADay() {
        duels.act(friend, id, DuelAction.RESIGN);

        duels.act(player, id, DuelAction.REMATCH);
        assertThat(reader.waiting(friend).forYou()).isOne();
        duels.act(player, id, DuelAction.WITHDRAW_REMATCH);
        assertThat(reader.waiting(friend).forYou()).isZero();

        duels.act(player, id, DuelAction.REMATCH);
        clock.advance(Duration.ofDays(1));
        assertThat(reader.waiting(player).awaits()).isEqualTo(LiveSnapshot.Wait.FOR_NEWS);
        duels.act(friend, id, DuelAction.REMATCH);
        assertThat(reader.latest(id, player).orElseThrow().offeredRematch()).contains(GUEST);
    }

    /** The player wins it. */
    private void playRound(int round) {
        duelDriver.play(player, id, round, PAPER);
        duelDriver.play(friend, id, round, ROCK);
    }

    private Status status() {
        return table.find(id).orElseThrow().stored().status();
    }

    private Snapshot seenBy(PlayerId viewer) {
        return reader.read(id, viewer).orElseThrow().board();
    }

    private Set<DuelAction> allowed(PlayerId viewer) {
        return reader.read(id, viewer).orElseThrow().allowed();
    }
}
