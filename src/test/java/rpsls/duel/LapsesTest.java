package rpsls.duel;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;
import rpsls.match.MatchId;
import rpsls.match.Snapshot;
import rpsls.rules.Outcome;
import rpsls.rules.Refusal;
import rpsls.rules.Status;
import rpsls.rules.Weapon;
import rpsls.storage.OutageWatch;
import rpsls.storage.Outages;
import rpsls.storage.Sweeper;
import rpsls.support.HistoryTest;
import rpsls.support.Race;

/** What time alone does to a duel, and that an outage is no part of that time. */
class LapsesTest extends HistoryTest {
    private static final Duration WEEK = Duration.ofDays(7);
    private static final Duration HOUR = Duration.ofHours(1);

    @Autowired
    Duels duels;

    @Autowired
    Invites invites;

    @Autowired
    DuelReader reader;

    @Autowired
    Sweeper sweeper;

    @Autowired
    Outages outages;

    @Autowired
    OutageWatch watch;

    /** Or the friend would be cleared away as a visitor, a day after joining, and that would end the challenge first. */
    @BeforeEach
    void letTheFriendHaveThrownBefore() {
        players.enrol(friend);
        players.keep(friend);
    }

    @ParameterizedTest
    @CsvSource({
        "SCISSORS SCISSORS SCISSORS, WIN",
        "PAPER PAPER PAPER, LOSS",
        "PAPER ROCK PAPER ROCK, LOSS",
        "SCISSORS SCISSORS ROCK,",
        "SCISSORS PAPER,",
        "'',"
    })
    void aWeekWithoutAThrowEndsAChallengeWithAResultOnlyIfItCouldNotBeTurned(
            String answers, @Nullable Outcome forSender) {
        MatchId id = answered(Stream.of(answers.split(" "))
                .filter(name -> !name.isEmpty())
                .map(Weapon::valueOf)
                .toArray(Weapon[]::new));

        sweepAfter(WEEK.minus(HOUR));
        assertThat(board(id).status()).isEqualTo(Status.PLAYING);
        sweepAfter(HOUR);

        assertThat(board(id).status().isOver()).isTrue();
        assertThat(board(id).result()).isEqualTo(Optional.ofNullable(forSender));
        assertThat(reader.waiting(player).forYou()).as("the sender's badge").isOne();
    }

    @Test
    void joiningAndEachThrowGiveAnotherWeek() {
        MatchId id = duelDriver.challenge(player, ROCK, ROCK, ROCK, ROCK, ROCK);
        sweepAfter(WEEK.minus(HOUR));
        duelDriver.join(friend, id);
        sweepAfter(WEEK.minus(HOUR));
        duelDriver.play(friend, id, 1, ROCK);
        sweepAfter(WEEK.minus(HOUR));

        assertThat(board(id).status()).isEqualTo(Status.PLAYING);
    }

    @Test
    void aThrowThatGetsInAfterTheSweepHasPickedTheChallengeSavesIt() {
        MatchId id = answered(ROCK);
        clock.advance(WEEK.plus(HOUR));
        Instant foundDue = clock.instant();

        duelDriver.play(friend, id, 2, ROCK);
        duels.lapse(id, foundDue);

        assertThat(board(id).status()).isEqualTo(Status.PLAYING);
    }

    @Test
    void bothPlayersAreToldThatItLapsed() {
        MatchId id = answered(PAPER);
        sweepAfter(WEEK.plus(HOUR));

        open("duel/" + id);
        eventually(() -> assertThat(text("remark")).isEqualTo("No throw for a week, so it ends with no result."));

        openSessionOf(friend);
        open("duel");
        assertThat(text("list-new-result")).contains("Lapsed: no result");
    }

    @Test
    void aChallengeThatWasPlayedOutNeverCountsAsLapsed() {
        MatchId id = answered(PAPER, PAPER, PAPER, PAPER, PAPER);

        sweepAfter(WEEK.plus(HOUR));

        assertThat(reader.read(id, friend).orElseThrow().isLapsedChallenge()).isFalse();
    }

    @Test
    void aChallengeKeepsTheTimeThatItHadLeftWhenAnOutageBegan() {
        MatchId id = answered(PAPER);
        sweepAfter(WEEK.minus(HOUR));

        outageOf(Duration.ofDays(3));
        sweepAfter(HOUR.minusMinutes(1));
        assertThat(board(id).status()).isEqualTo(Status.PLAYING);

        sweepAfter(Duration.ofMinutes(2));
        assertThat(board(id).status()).isEqualTo(Status.ABANDONED);
    }

    @Test
    void anInviteAndItsSenderWhoNeverThrewOutlastAnOutageButALapsedOneStaysLapsed() {
        MatchId lapsed = duelDriver.invite(newPlayer());
        clock.advance(Duration.ofHours(25));
        MatchId open = duelDriver.invite(player);

        outageOf(Duration.ofDays(40));
        assertThat(invites.join(friend, lapsed)).isPresent();
        sweeper.sweep();

        assertThat(invites.join(friend, open)).isEmpty();
    }

    @Test
    void anOfferOfARematchOutlastsAnOutage() {
        MatchId id = startDuel("Amy");
        playDuel(id, 1, ROCK, ROCK);
        duelDriver.resign(friend, id);
        duelDriver.rematch(friend, id);

        outageOf(Duration.ofDays(2));
        sweeper.sweep();

        assertThat(reader.waiting(player).forYou()).isOne();
    }

    @Race
    @Test
    void nodesThatComeBackTogetherPutADeadlineOffOnce() throws Exception {
        MatchId id = duelDriver.invite(player);
        outageOf(Duration.ofDays(2));

        race(Collections.nCopies(4, Executors.callable(watch::catchUp, true)));

        clock.advance(Duration.ofHours(23));
        assertThat(reader.read(id, player).orElseThrow().stage()).isEqualTo(DuelSnapshot.Stage.INVITING);
        clock.advance(Duration.ofHours(2));
        assertThat(reader.read(id, player).orElseThrow().stage()).isEqualTo(DuelSnapshot.Stage.LAPSED);
    }

    @Test
    void anOutageThatThisNodeHasYetToRecordAlreadyStopsAClaim() {
        MatchId id = startDuel("Amy");
        playDuel(id, 1, ROCK, ROCK);
        duelDriver.play(player, id, 2, ROCK);

        outageOf(HOUR);

        assertThat(reader.read(id, player).orElseThrow().allowed()).doesNotContain(DuelAction.CLAIM);
        assertThat(duels.act(player, id, DuelAction.CLAIM)).contains(Refusal.NOT_GONE);
    }

    /** A challenge of five Rocks, which the friend has answered so far. */
    private MatchId answered(Weapon... answers) {
        MatchId id = duelDriver.challenge(player, ROCK, ROCK, ROCK, ROCK, ROCK);
        duelDriver.join(friend, id);
        IntStream.range(0, answers.length).forEach(index -> duelDriver.play(friend, id, index + 1, answers[index]));
        return id;
    }

    private void outageOf(Duration length) {
        watch.catchUp();
        clock.advance(length);
        outages.note();
    }

    private void sweepAfter(Duration time) {
        clock.advance(time);
        sweeper.sweep();
    }

    private Snapshot board(MatchId id) {
        return reader.read(id, player).orElseThrow().board();
    }
}
