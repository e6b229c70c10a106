package rpsls.room.game;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.room.game.Games.accepted;
import static rpsls.room.game.Games.lobby;
import static rpsls.room.game.Games.round;
import static rpsls.room.game.Games.started;
import static rpsls.rules.Variant.CLASSIC;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.stat.inference.ChiSquareTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

class KnockoutTest {

    /** With a hundred tries, jqwik takes every size in turn. */
    @Property(tries = 100)
    void everySizeEndsWithOneChampionWithByesInTheFirstStageAloneAndEachFanBehindTheirConqueror(
            @ForAll @IntRange(min = 2, max = 100) int size) {
        Random random = new Random(size);
        RoomGame game = accepted(lobby(Goal.KNOCKOUT, CLASSIC, size).start(Set.of(), random));
        int firstStage = bracket(game).stageSize();
        assertThat(firstStage).isBetween(size, 2 * size - 1);
        assertThat(game.scoreboard().throwers()).hasSize(size - (firstStage - size));
        Map<Integer, Integer> follows = new HashMap<>();

        while (game.scoreboard().phase() == Phase.PLAYING) {
            Bracket before = bracket(game);
            List<List<Entrant>> meeting = game.scoreboard().groups();
            assertThat(meeting)
                    .isNotEmpty()
                    .allMatch(pair -> pair.size() == 2 && pair.stream().allMatch(Entrant::isIn));
            if (before.stageSize() < firstStage) {
                assertThat(before.pairs()).as("nobody has a bye").hasSize(before.stageSize() / 2);
            }
            game = accepted(game.reveal(random));
            Scoreboard after = game.scoreboard();
            for (Bracket.Pair pair : Bracket.lastRound(after)) {
                pair.both().stream().filter(side -> !side.isIn()).forEach(loser -> {
                    follows.replaceAll((fan, champion) ->
                            champion == loser.number() ? pair.against(loser).number() : champion);
                    follows.put(loser.number(), pair.against(loser).number());
                });
            }
            Bracket now = bracket(game);
            assertThat(Bracket.lastRound(after)).hasSameSizeAs(meeting);
            follows.forEach((fan, champion) -> assertThat(
                            now.championOf(after.entrant(fan).orElseThrow()).number())
                    .isEqualTo(champion));
        }

        assertThat(follows).hasSize(size - 1);
        assertThat(Set.copyOf(follows.values()))
                .containsExactly(game.scoreboard().chosen().orElseThrow());
    }

    @Property(seed = "1", tries = 100)
    void throughAnyRemovalsEveryoneHasAPairToWatchAndEveryFanFollowsSomeoneWhoIsIn(
            @ForAll @IntRange(min = 2, max = 100) int size, @ForAll long seed) {
        Random random = new Random(seed);
        RoomGame game = accepted(lobby(Goal.KNOCKOUT, CLASSIC, size).start(Set.of(), random));
        while (game.scoreboard().phase() == Phase.PLAYING) {
            Bracket bracket = bracket(game);
            Entrant anyone = game.scoreboard()
                    .players()
                    .get(random.nextInt(game.scoreboard().players().size()));
            assertThat(bracket.watchedBy(Optional.of(anyone)).orElseThrow().isOpen())
                    .isTrue();
            assertThat(game.scoreboard().stillIn())
                    .extracting(Entrant::number)
                    .containsAll(bracket.followings().keySet());
            assertThat(bracket.pairs().stream().filter(Bracket.Pair::isOpen).map(Bracket.Pair::both))
                    .isEqualTo(game.scoreboard().groups());
            game = accepted(random.nextBoolean() ? game.remove(anyone.number()) : game.reveal(random));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 6, 11, 16})
    void everyoneIsAsLikelyToWinWhateverTheOrderOfJoining(int size) {
        Random random = new Random(size);
        RoomGame lobby = lobby(Goal.KNOCKOUT, Variant.LIZARD_SPOCK, size);
        long[] titles = new long[size];
        for (int game = 0; game < 100 * size; game++) {
            titles[Games.playedAtRandom(lobby, random).chosen().orElseThrow() - 1]++;
        }

        assertThat(isEven(titles)).isTrue();
    }

    /** The bracket goes by the lots alone, so this is what makes the larger sizes fair, which would take too long to play out. */
    @Property(tries = 100)
    void atEverySizeTheFirstAndTheLastToJoinAreAsLikelyToGetAnyLot(@ForAll @IntRange(min = 2, max = 100) int size) {
        Random random = new Random(size);
        RoomGame lobby = lobby(Goal.KNOCKOUT, CLASSIC, size);
        long[] lots = new long[size];
        for (int game = 0; game < 3 * size; game++) {
            List<Entrant> all =
                    accepted(lobby.start(Set.of(), random)).scoreboard().entrants();
            lots[all.get(0).lot()]++;
            lots[all.get(size - 1).lot()]++;
        }

        assertThat(isEven(lots)).isTrue();
    }

    @Test
    void aPairThatDrawsThrowsAgainWhileTheOthersWait() {
        RoomGame game = started(lobby(Goal.KNOCKOUT, CLASSIC, 4));
        List<Bracket.Pair> pairs = bracket(game).pairs();

        game = throwIn(throwIn(game, pairs.get(0), ROCK, ROCK), pairs.get(1), PAPER, ROCK);

        assertThat(game.scoreboard().throwers())
                .containsExactly(
                        pairs.get(0).one().number(), pairs.get(0).other().number());
        assertThat(bracket(game).pairs()).extracting(Bracket.Pair::isOpen).containsExactly(true, false);
        assertThat(game.play(pairs.get(1).one().number(), ROCK).refusal()).isPresent();
    }

    @Test
    void theFinalIsFirstToTwo() {
        RoomGame level =
                round(round(round(started(lobby(Goal.KNOCKOUT, CLASSIC, 2)), PAPER, ROCK), ROCK, ROCK), SCISSORS, ROCK);

        assertThat(level.scoreboard().stillIn())
                .extracting(Bracket::winsInTheFinal)
                .containsExactly(1, 1);
        assertThat(round(level, SCISSORS, ROCK).scoreboard().chosen()).contains(2);
    }

    @Test
    void aByeWatchesThePairWhoseWinnerTheyMeet() {
        RoomGame game = started(lobby(Goal.KNOCKOUT, CLASSIC, 6));
        Bracket bracket = bracket(game);

        for (Entrant bye : game.scoreboard().stillIn().stream()
                .filter(entrant -> bracket.openPairOf(entrant).isEmpty())
                .toList()) {
            Bracket.Pair watched = bracket.watchedBy(Optional.of(bye)).orElseThrow();
            RoomGame next = game;
            for (Bracket.Pair pair : bracket.pairs()) {
                next = throwIn(next, pair, PAPER, ROCK);
            }
            assertThat(bracket(next).openPairOf(bye).orElseThrow().has(watched.one()))
                    .isTrue();
        }
        assertThat(bracket.pairs()).hasSize(2);
    }

    @Test
    void aRemovalGivesAWalkoverAndTheFansGoWithItAndTheStandingsGoByTheStageReached() {
        RoomGame game = started(lobby(Goal.KNOCKOUT, CLASSIC, 8));
        for (Bracket.Pair pair : bracket(game).pairs()) {
            game = throwIn(game, pair, PAPER, ROCK);
        }
        List<Bracket.Pair> semis = bracket(game).pairs();
        int through = semis.get(0).other().number();

        game = accepted(game.remove(semis.get(0).one().number()));

        assertThat(game.scoreboard().throwers()).doesNotContain(through).hasSize(2);
        assertThat(bracket(game).followings().get(through)).hasSize(2);
        game = throwIn(game, semis.get(1), PAPER, ROCK);
        Bracket.Pair last = bracket(game).pairs().get(0);
        game = throwIn(throwIn(game, last, PAPER, ROCK), last, PAPER, ROCK);
        assertThat(game.scoreboard().ranking().standings())
                .hasSize(7)
                .extracting(Standing::number)
                .startsWith(
                        through,
                        semis.get(1).one().number(),
                        semis.get(1).other().number());
        assertThat(bracket(game).chart())
                .extracting(
                        column -> column.stream().filter(Optional::isPresent).count())
                .containsExactly(7L, 3L, 2L, 1L);
    }

    private static boolean isEven(long[] counts) {
        double[] even = new double[counts.length];
        Arrays.fill(even, 1);
        return new ChiSquareTest().chiSquareTest(even, counts) > 0.0001;
    }

    private static RoomGame throwIn(RoomGame game, Bracket.Pair pair, Weapon one, Weapon other) {
        return accepted(
                accepted(game.play(pair.one().number(), one)).play(pair.other().number(), other));
    }

    private static Bracket bracket(RoomGame game) {
        return new Bracket(game.scoreboard());
    }
}
