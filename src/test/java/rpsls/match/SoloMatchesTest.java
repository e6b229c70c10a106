package rpsls.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rpsls.rules.Seat.GUEST;
import static rpsls.rules.Weapon.LIZARD;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;
import static rpsls.rules.Weapon.SPOCK;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.dao.DataAccessException;
import rpsls.opponent.Choice;
import rpsls.opponent.Expectation;
import rpsls.rules.Format;
import rpsls.rules.Match;
import rpsls.rules.Move;
import rpsls.rules.Refusal;
import rpsls.rules.Round;
import rpsls.rules.Score;
import rpsls.rules.Status;
import rpsls.rules.Variant;
import rpsls.support.StorageTest;

class SoloMatchesTest extends StorageTest {

    private static final SoloSettings ENDLESS = SoloSettings.DEFAULT.with(Format.ENDLESS);

    @Autowired
    SoloMatches solo;

    @Autowired
    Matches matches;

    @Autowired
    Rounds rounds;

    @Test
    void aThrowStoresTheRoundAndTheComputersNextMove() {
        StoredMatch match = start(null);

        solo.play(player, new Throw(match.id(), 1, SPOCK), round -> new Choice(LIZARD));

        Match stored = solo.current(player).orElseThrow().match();
        assertThat(stored.score()).isEqualTo(new Score(1, 1, 0));
        assertThat(stored.pending()).isEqualTo(new Move(GUEST, LIZARD));
        assertThat(rounds.between(match.id(), 1, 9))
                .extracting(StoredRound::round)
                .containsExactly(new Round(SPOCK, ROCK));
    }

    @Test
    void aRefusalChangesNothing() {
        StoredMatch match = start(null);
        StoredMatch before = matches.find(match.id()).orElseThrow();

        assertThat(play(match, 2).refusal()).contains(Refusal.STALE);
        assertThat(solo.play(newPlayer(), new Throw(match.id(), 1, ROCK), round -> new Choice(ROCK))
                        .refusal())
                .contains(Refusal.NOT_SEATED);
        assertThat(matches.find(match.id())).contains(before);
    }

    @Test
    void aRoundThatCannotBeStoredLeavesTheScoreAlone() {
        StoredMatch match = start(null);
        jdbc.sql(
                        "insert into rounds (match_id, number, played_at, host_weapon, guest_weapon) values (?, 1, 0, 'ROCK', 'ROCK')")
                .param(match.id())
                .update();

        assertThatThrownBy(() -> play(match, 1)).isInstanceOf(DataAccessException.class);

        assertThat(solo.current(player).orElseThrow().match()).isEqualTo(match.match());
    }

    @Test
    void racingThrowsPlayEachRoundOnce() throws Exception {
        StoredMatch match = start(null);
        Callable<Long> tab = () -> IntStream.rangeClosed(1, 100)
                .filter(round -> play(match, round).refusal().isEmpty())
                .count();

        List<Long> accepted = race(Collections.nCopies(8, tab));

        assertThat(accepted.stream().mapToLong(Long::longValue).sum()).isEqualTo(100);
        assertThat(solo.current(player).orElseThrow().match().score()).isEqualTo(new Score(100, 100, 0));
        assertThat(rounds.between(match.id(), 1, 1000)).hasSize(100);
    }

    @Test
    void racingThrowsFromTheSameCopyPlayOneRound() throws Exception {
        StoredMatch copy = start(null);

        List<Result> results = race(Collections.nCopies(8, () -> playFrom(copy)));

        assertThat(results).filteredOn(result -> result.refusal().isEmpty()).hasSize(1);
        assertThat(rounds.between(copy.id(), 1, 9)).hasSize(1);
    }

    @Test
    void aCopyFromBeforeTheMatchWasGivenUpPlaysNothing() {
        StoredMatch copy = start(null);
        solo.giveUp(player, copy.id());

        assertThat(playFrom(copy).refusal()).contains(Refusal.NOT_PLAYING);
        assertThat(rounds.between(copy.id(), 1, 9)).isEmpty();
    }

    @Test
    void racingTabsStartOneMatchBetweenThem() throws Exception {
        List<String> ids = race(Collections.nCopies(8, () -> start(null).id()));

        assertThat(ids).containsOnly(solo.current(player).orElseThrow().id());
    }

    @Test
    void aMatchLeftForAnotherStaysOnRecordAsAbandoned() {
        StoredMatch first = start(null);
        play(first, 1);

        StoredMatch second = start(solo.current(player).orElseThrow());

        assertThat(matches.find(first.id()).orElseThrow().match().status()).isEqualTo(Status.ABANDONED);
        assertThat(rounds.between(first.id(), 1, 9)).hasSize(1);
        assertThat(play(first, 2).refusal()).contains(Refusal.NOT_PLAYING);
        assertThat(solo.current(player).orElseThrow().id()).isEqualTo(second.id());
    }

    @Test
    void aMatchLeftBeforeAnyThrowLeavesNoRecord() {
        StoredMatch first = start(null);

        start(first);

        assertThat(matches.find(first.id())).isEmpty();
    }

    @Test
    void theLatestSoloRoundsRunAcrossMatchesInOrderAndKeepVariantsApart() {
        for (Variant variant :
                List.of(Variant.LIZARD_SPOCK, Variant.LIZARD_SPOCK, Variant.CLASSIC, Variant.LIZARD_SPOCK)) {
            StoredMatch match = solo.start(
                            player, solo.current(player).orElse(null), ENDLESS.with(variant), null, new Choice(ROCK))
                    .orElseThrow();
            IntStream.rangeClosed(1, 4).forEach(round -> play(match, round));
        }

        assertThat(rounds.latestSolo(player, Variant.LIZARD_SPOCK, 9))
                .isSortedAccordingTo(Comparator.comparing(StoredRound::playedAt))
                .extracting(StoredRound::number)
                .containsExactly(4, 1, 2, 3, 4, 1, 2, 3, 4);
        assertThat(rounds.latestSolo(player, Variant.CLASSIC, 9)).hasSize(4);
    }

    @Test
    void anExpectationIsStoredWithTheMoveAndKeptWithItsRound() {
        Expectation expected = new Expectation(PAPER, Expectation.Reason.AFTER_YOUR_WEAPON, ROCK, 4, 5);
        StoredMatch match = start(null);
        solo.play(player, new Throw(match.id(), 1, ROCK), round -> new Choice(SCISSORS, expected));

        play(match, 2);

        assertThat(rounds.between(match.id(), 1, 2))
                .extracting(round -> round.envelope().expectation())
                .containsExactly(null, expected);
    }

    private StoredMatch start(StoredMatch seen) {
        return solo.start(player, seen, ENDLESS, null, new Choice(ROCK))
                .or(() -> solo.current(player))
                .orElseThrow();
    }

    private Result playFrom(StoredMatch copy) {
        return solo.play(player, copy, new Throw(copy.id(), 1, PAPER), revealed -> new Choice(ROCK));
    }

    private Result play(StoredMatch match, int round) {
        return solo.play(player, new Throw(match.id(), round, PAPER), revealed -> new Choice(ROCK));
    }
}
