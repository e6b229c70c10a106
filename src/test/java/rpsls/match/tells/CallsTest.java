package rpsls.match.tells;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CallsTest {

    private static final int MATCH = 10;

    private final Random random = new Random(17);

    /** Past a hundred matches the window slides, as that of the stats page does. */
    @ParameterizedTest
    @CsvSource({"0.2, 100, 400", "0.333, 100, 400", "0.5, 100, 400", "0.2, 500, 100", "0.333, 500, 100"})
    void atMostOneSteadyPlayerInTwentyIsEverToldOfAChangeThoughTheyLookAfterEveryMatch(
            double rate, int matches, int players) {
        long told = IntStream.range(0, players)
                .filter(player ->
                        looks(calls(rate, matches * MATCH).toList()).findAny().isPresent())
                .count();

        System.out.printf("Called %s, %d matches: %d of %d are ever told of a change%n", rate, matches, told, players);
        assertThat(told).isLessThanOrEqualTo(players / 20);
    }

    @ParameterizedTest
    @CsvSource({"0.45, 0.2, true", "0.2, 0.45, false"})
    void nineInTenWhoseRateChangesAreToldWhichWayWithinThirtyMatches(double before, double since, boolean harder) {
        long told = Stream.generate(() ->
                        Stream.concat(calls(before, 200), calls(since, 300)).toList())
                .limit(200)
                .filter(called -> looks(called).anyMatch(change -> change.isHarderToRead() == harder))
                .count();

        System.out.printf("From %s to %s: %d of 200 are told%n", before, since, told);
        assertThat(told).isGreaterThanOrEqualTo(180);
    }

    @Test
    void aChangeIsFoundWhereItHappened() {
        Calls.Change change = new Calls(
                        Stream.concat(calls(1, 30), calls(0, 50)).toList())
                .change()
                .orElseThrow();

        assertThat(change.before().called()).hasSize(30).containsOnly(true);
        assertThat(change.since().called()).hasSize(50).containsOnly(false);
    }

    private Stream<Boolean> calls(double rate, int count) {
        return random.doubles(count).mapToObj(roll -> roll < rate);
    }

    /** All that a player is told who looks after every match. */
    private static Stream<Calls.Change> looks(List<Boolean> called) {
        return IntStream.rangeClosed(1, called.size() / MATCH)
                .mapToObj(match ->
                        new Calls(called).between(Math.max(0, match * MATCH - LatestRounds.ROUNDS), match * MATCH))
                .flatMap(window -> window.change().stream());
    }
}
