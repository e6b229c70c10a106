package rpsls.room.game;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.room.game.Games.accepted;
import static rpsls.room.game.Games.lobby;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.stat.inference.ChiSquareTest;
import rpsls.rules.Result;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/** Plays whole games of every goal, with no database. */
class RoomGamePropertiesTest {

    private static final int MOST_ACTS = 20_000;

    @Property(seed = "1", tries = 400)
    void throughAnyJoinsRevealsAndRemovalsAGameEndsAndGivesEveryoneOnePlace(
            @ForAll Goal goal,
            @ForAll Variant variant,
            @ForAll @IntRange(min = 2, max = 100) int size,
            @ForAll long seed) {
        Random random = new Random(seed);
        RoomGame game = accepted(lobby(goal, variant, size).start(Set.of(), random));
        for (int acts = 0; acts < MOST_ACTS && game.scoreboard().phase() == Phase.PLAYING; acts++) {
            assertThat(game.hidden().size())
                    .as("somebody is awaited")
                    .isLessThan(game.scoreboard().throwers().size());
            game = anyAct(game, random).accepted().orElse(game);
        }

        Scoreboard end = game.scoreboard();
        assertThat(game.hidden()).isEmpty();
        if (end.note() == Note.NOBODY_PICKED) {
            assertThat(end.phase()).isEqualTo(Phase.LOBBY);
            return;
        }
        List<Standing> standings = end.ranking().standings();
        assertThat(end.phase()).isEqualTo(Phase.FINISHED);
        assertThat(standings)
                .extracting(Standing::number)
                .containsExactlyInAnyOrderElementsOf(
                        end.players().stream().map(Entrant::number).toList());
        assertThat(standings)
                .extracting(Standing::place)
                .isEqualTo(IntStream.rangeClosed(1, standings.size()).boxed().toList());
        if (!goal.keepsScore()) {
            assertThat(end.stillIn())
                    .extracting(Entrant::number)
                    .containsExactly(end.chosen().orElseThrow());
        }
    }

    /** Two games differ only in their hidden throws, so whatever tells them apart gives one away. */
    @Property(seed = "2", tries = 200)
    void nothingThatCanBeSeenDependsOnAHiddenThrow(
            @ForAll Goal goal, @ForAll @IntRange(min = 2, max = 30) int size, @ForAll long seed) {
        Random random = new Random(seed);
        RoomGame game = accepted(lobby(goal, Variant.LIZARD_SPOCK, size).start(Set.of(), random));
        for (int acts = 0; acts < MOST_ACTS && game.scoreboard().phase() == Phase.PLAYING; acts++) {
            Map<Integer, Weapon> others = new HashMap<>(game.hidden());
            others.replaceAll((number, weapon) -> Variant.LIZARD_SPOCK.at(weapon.position() + 1));
            long act = random.nextLong();
            RoomGame next = anyAct(game, new Random(act)).accepted().orElse(game);
            RoomGame twin = new RoomGame(game.scoreboard(), others);
            RoomGame twinsNext = anyAct(twin, new Random(act)).accepted().orElse(twin);

            if (next.scoreboard().rounds() == game.scoreboard().rounds()) {
                assertThat(twinsNext.scoreboard()).isEqualTo(next.scoreboard());
                assertThat(twinsNext).hasToString(next.toString());
            }
            game = next;
        }
    }

    @Property(seed = "3", tries = 200)
    void nobodysComingOrGoingChangesAFinishedGame(
            @ForAll Goal goal, @ForAll @IntRange(min = 2, max = 30) int size, @ForAll long seed) {
        Random random = new Random(seed);
        RoomGame game = accepted(
                new RoomGame(Games.playedAtRandom(lobby(goal, Variant.CLASSIC, size), random)).deal(2, Set.of()));
        Ranking record = game.scoreboard().ranking();

        for (int acts = 0; acts < 200; acts++) {
            game = anyAct(game, random).accepted().orElse(game);
        }

        assertThat(game.scoreboard().ranking()).isEqualTo(record);
    }

    @Property(seed = "4")
    void everyPlaceIsEquallyLikelyWhateverTheOrderOfJoining(@ForAll Goal goal, @ForAll Variant variant) {
        Random random = new Random(1);
        RoomGame lobby = lobby(goal, variant, 5);
        long[][] counts = new long[5][5];
        for (int game = 0; game < 3000; game++) {
            Games.playedAtRandom(lobby, random)
                    .ranking()
                    .standings()
                    .forEach(standing -> counts[standing.number() - 1][standing.place() - 1]++);
        }

        for (long[] places : counts) {
            assertThat(new ChiSquareTest().chiSquareTest(new double[] {1, 1, 1, 1, 1}, places))
                    .isGreaterThan(0.001);
        }
    }

    /** Mostly a throw. Anyone may try anything, whether or not they are in the room. */
    private static Result<RoomGame> anyAct(RoomGame game, Random random) {
        int anyone = 1 + random.nextInt(game.scoreboard().entrants().size() + 3);
        return switch (random.nextInt(25)) {
            case 0 -> game.join(anyone);
            case 1 -> game.leave(anyone);
            case 2 -> game.remove(anyone);
            case 3 -> game.abandon(anyone);
            case 4 -> game.reveal(random);
            default -> game.play(anyone, Variant.LIZARD_SPOCK.at(random.nextInt(5)));
        };
    }
}
