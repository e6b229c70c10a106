package rpsls.solo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rpsls.rules.Seat.GUEST;
import static rpsls.rules.Weapon.LIZARD;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;
import static rpsls.rules.Weapon.SPOCK;

import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.dao.DataAccessException;
import rpsls.limits.LimitReached;
import rpsls.match.MatchChanged;
import rpsls.match.MatchHistory;
import rpsls.match.MatchId;
import rpsls.match.Matches;
import rpsls.match.StoredMatch;
import rpsls.match.StoredRound;
import rpsls.match.Throw;
import rpsls.opponent.Choice;
import rpsls.opponent.Expectation;
import rpsls.opponent.Forecast;
import rpsls.rules.Format;
import rpsls.rules.Match;
import rpsls.rules.Move;
import rpsls.rules.Refusal;
import rpsls.rules.Result;
import rpsls.rules.Round;
import rpsls.rules.Score;
import rpsls.rules.Status;
import rpsls.rules.Variant;
import rpsls.support.Race;
import rpsls.support.StorageTest;

class SoloMatchesTest extends StorageTest {

    private static final SoloSettings ENDLESS = SoloSettings.DEFAULT.with(Format.ENDLESS);

    @Autowired
    SoloMatches solo;

    @Autowired
    Matches matches;

    @Autowired
    MatchHistory history;

    @Autowired
    SoloTable table;

    @Test
    void aThrowStoresTheRoundAndTheComputersNextMove() {
        SoloMatch match = start(null);

        solo.play(player, match, new Throw(match.id(), 1, SPOCK), SoloDriver.choosing(new Choice(LIZARD)));

        Match stored = latest().stored().match();
        assertThat(stored.score()).isEqualTo(new Score(1, 1, 0));
        assertThat(stored.pending()).isEqualTo(new Move(GUEST, LIZARD));
        assertThat(history.rounds(match.id(), 1, 9))
                .extracting(StoredRound::round)
                .containsExactly(new Round(SPOCK, ROCK));
    }

    @Test
    void aRefusalChangesNothing() {
        SoloMatch match = start(null);
        StoredMatch before = matches.find(match.id()).orElseThrow();

        assertThat(play(match, 2).refusal()).contains(Refusal.STALE);
        assertThat(solo.play(newPlayer(), match, new Throw(match.id(), 1, ROCK), SoloDriver.choosing(new Choice(ROCK)))
                        .refusal())
                .contains(Refusal.NOT_SEATED);
        assertThat(matches.find(match.id())).contains(before);
    }

    @Test
    void aRoundThatCannotBeStoredLeavesTheScoreAlone() {
        SoloMatch match = start(null);
        jdbc.sql(
                        "insert into rounds (match_id, number, played_at, host_weapon, guest_weapon) values (?, 1, 0, 'ROCK', 'ROCK')")
                .param(match.id().text())
                .update();

        assertThatThrownBy(() -> play(match, 1)).isInstanceOf(DataAccessException.class);

        assertThat(latest().stored().match()).isEqualTo(match.stored().match());
    }

    @Race
    @Test
    void racingThrowsPlayEachRoundOnce() throws Exception {
        SoloMatch match = start(null);
        Callable<Long> tab = () -> IntStream.rangeClosed(1, 100)
                .filter(round -> play(latest(), round).refusal().isEmpty())
                .count();

        List<Long> accepted = race(Collections.nCopies(8, tab));

        assertThat(accepted.stream().mapToLong(Long::longValue).sum()).isEqualTo(100);
        assertThat(latest().stored().match().score()).isEqualTo(new Score(100, 100, 0));
        assertThat(history.rounds(match.id(), 1, 1000)).hasSize(100);
    }

    @Race
    @Test
    void racingThrowsFromTheSameCopyPlayOneRound() throws Exception {
        SoloMatch copy = start(null);

        List<Result<MatchChanged>> results = race(Collections.nCopies(8, () -> play(copy, 1)));

        assertThat(results).filteredOn(result -> result.refusal().isEmpty()).hasSize(1);
        assertThat(history.rounds(copy.id(), 1, 9)).hasSize(1);
    }

    @Test
    void aCopyFromBeforeTheMatchWasGivenUpPlaysNothing() {
        SoloMatch copy = start(null);
        solo.giveUp(player, copy.id());

        assertThat(play(copy, 1).refusal()).contains(Refusal.NOT_PLAYING);
        assertThat(history.rounds(copy.id(), 1, 9)).isEmpty();
    }

    @Test
    void nobodyElseCanGiveAMatchUp() {
        SoloMatch match = start(null);

        solo.giveUp(newPlayer(), match.id());

        assertThat(play(match, 1).refusal()).isEmpty();
    }

    @Test
    void aCopyFromBeforeTheMatchWasLeftPlaysNothing() {
        play(start(null), 1);
        SoloMatch copy = latest();
        start(copy);

        assertThat(play(copy, 2).refusal()).contains(Refusal.NOT_PLAYING);
    }

    @Race
    @Test
    void racingTabsStartOneMatchBetweenThem() throws Exception {
        List<MatchId> ids = race(Collections.nCopies(8, () -> start(null).id()));

        assertThat(ids).containsOnly(latest().id());
    }

    @Test
    void aMatchLeftForAnotherStaysOnRecordAsAbandoned() {
        SoloMatch first = start(null);
        play(first, 1);

        SoloMatch second = start(latest());

        assertThat(matches.find(first.id()).orElseThrow().match().status()).isEqualTo(Status.ABANDONED);
        assertThat(history.rounds(first.id(), 1, 9)).hasSize(1);
        assertThat(play(table.find(first.id()).orElseThrow(), 2).refusal()).contains(Refusal.NOT_PLAYING);
        assertThat(latest().id()).isEqualTo(second.id());
    }

    @Test
    void aMatchLeftBeforeAnyThrowLeavesNoRecord() {
        SoloMatch first = start(null);

        start(first);

        assertThat(matches.find(first.id())).isEmpty();
    }

    @Test
    void theLatestSoloRoundsRunAcrossMatchesInOrderAndKeepVariantsApart() {
        for (Variant variant :
                List.of(Variant.LIZARD_SPOCK, Variant.LIZARD_SPOCK, Variant.CLASSIC, Variant.LIZARD_SPOCK)) {
            solo.start(
                    player,
                    table.current(player).orElse(null),
                    ENDLESS.with(variant),
                    Optional.empty(),
                    SoloDriver.choosing(new Choice(ROCK)));
            IntStream.rangeClosed(1, 4).forEach(round -> play(latest(), round));
        }

        assertThat(table.latestRounds(player, Variant.LIZARD_SPOCK, 9))
                .isSortedAccordingTo(Comparator.comparing(StoredRound::playedAt))
                .extracting(StoredRound::number)
                .containsExactly(4, 1, 2, 3, 4, 1, 2, 3, 4);
        assertThat(table.latestRounds(player, Variant.CLASSIC, 9)).hasSize(4);
    }

    @Test
    void aForecastIsStoredWithTheMoveAndKeptWithItsRound() {
        Expectation expected = new Expectation(PAPER, Expectation.Reason.AFTER_YOUR_WEAPON, ROCK, 4, 5);
        Forecast forecast =
                new Forecast(List.of(0.1, 0.6, 0.1, 0.1, 0.1), Forecast.Basis.COUNT, expected, Set.of(PAPER), 6);
        SoloMatch match = start(null);
        solo.play(player, match, new Throw(match.id(), 1, ROCK), SoloDriver.choosing(new Choice(SCISSORS, forecast)));

        play(latest(), 2);

        assertThat(history.rounds(match.id(), 1, 2))
                .extracting(round -> round.sealed().forecast())
                .containsExactly(null, forecast);
    }

    @Test
    void newMatchesAreBoundedByTheMinute() {
        IntStream.range(0, 120).forEach(match -> start(table.current(player).orElse(null)));
        SoloMatch current = latest();

        assertThatThrownBy(() -> start(current)).isInstanceOf(LimitReached.class);
        assertThat(table.current(player)).contains(current);

        clock.advance(Duration.ofMinutes(1));
        assertThat(start(current).id()).isNotEqualTo(current.id());
    }

    private SoloMatch start(SoloMatch seen) {
        return solo.start(player, seen, ENDLESS, Optional.empty(), SoloDriver.choosing(new Choice(ROCK)))
                .or(() -> table.current(player))
                .orElseThrow();
    }

    private SoloMatch latest() {
        return table.current(player).orElseThrow();
    }

    private Result<MatchChanged> play(SoloMatch match, int round) {
        return solo.play(player, match, new Throw(match.id(), round, PAPER), SoloDriver.choosing(new Choice(ROCK)));
    }
}
