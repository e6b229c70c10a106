package rpsls.opponent.mind;

import static java.util.stream.Collectors.joining;

import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import rpsls.opponent.Opponent;
import rpsls.opponent.OpponentKind;
import rpsls.opponent.mind.RecordedGames.Game;
import rpsls.opponent.mind.Regression.Example;
import rpsls.rules.Round;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/** Prints the Mind Reader's figures beside those of simple baselines. An interval is 95%, over games. */
final class Figures {

    private static final int FOLDS = 4;
    /** So many simulated crowds for each replayed game, and so many questions to an opponent about one move. */
    private static final int DRAWS = 10;

    private static final int OPENING = 10;
    private static final int LIVE_GAMES = 1000;
    private static final int LIVE_ROUNDS = 100;
    private static final int LONG_GAMES = 100;
    private static final int LONG_ROUNDS = 1000;
    private static final Variant FIVE = Variant.LIZARD_SPOCK;

    private final PrintStream out;
    private final Random random = new Random(1);
    private final Map<String, Function<Variant, Opponent>> contenders = new LinkedHashMap<>();

    Figures(PrintStream out) {
        this.out = out;
        contenders.put("Mind Reader", variant -> Sparring.create(OpponentKind.MIND_READER, variant, random));
        contenders.put("Random", variant -> Sparring.create(OpponentKind.RANDOM, variant, random));
        contenders.put("Frequency", variant -> new Markov(0, variant, random));
        contenders.put("Markov 1", variant -> new Markov(1, variant, random));
        contenders.put("Markov 2", variant -> new Markov(2, variant, random));
    }

    void print(List<Game> games, List<Game> others, List<Example> minor) {
        row("Edge: wins minus losses a round", contenders.keySet().stream());
        printReplay(games, others, minor);
        for (Sparring.Player player : Sparring.Player.values()) {
            edgeRow(
                    "5 weapons, against "
                            + player.name().toLowerCase(Locale.ROOT).replace('_', '-'),
                    live(FIVE, contender -> player.script(FIVE, random)),
                    player == Sparring.Player.NEVER_REPEATING ? LIVE_ROUNDS / 2 : LIVE_ROUNDS);
        }
        for (Variant variant : Variant.values()) {
            List<List<List<Round>>> played =
                    live(variant, contender -> Sparring.cloner(contender.apply(variant), variant, DRAWS));
            edgeRow(variant.size() + " weapons, against its copy, first 10", played, OPENING);
            edgeRow(variant.size() + " weapons, against its copy", played, LIVE_ROUNDS);
        }
        printLearners();
        printCrowd();
        printScriptedCrowds(games);
        printCosts();
    }

    private void printLearners() {
        Variant three = Variant.CLASSIC;
        for (Learner learner : Learner.values()) {
            row(
                    "3 weapons, against learner "
                            + learner.name().toLowerCase(Locale.ROOT).replace('_', '-'),
                    contenders.values().stream()
                            .map(contender -> interval(DoubleStream.generate(() -> Sparring.edge(Sparring.play(
                                            contender.apply(three), learner.script(three, random), LONG_ROUNDS)))
                                    .limit(LONG_GAMES))));
        }
    }

    /** Wins minus losses over the first ten rounds, with no crowd and with the scripted one that does most harm. */
    private void printScriptedCrowds(List<Game> games) {
        Variant three = Variant.CLASSIC;
        List<CrowdCounts> crowds = ScriptedCrowds.all(random).toList();
        Map<String, ToDoubleFunction<CrowdCounts>> victims = new LinkedHashMap<>();
        victims.put(
                "people",
                crowd -> games.stream()
                        .filter(game -> game.variant() == three)
                        .mapToDouble(game -> openingGain(crowd, game.rounds()))
                        .average()
                        .orElse(Double.NaN));
        for (int step : new int[] {0, 1}) {
            victims.put(
                    step == 0 ? "constant" : "cycling",
                    crowd -> DoubleStream.generate(() -> Sparring.edge(Sparring.play(
                                            new MindReader(three, random, crowd),
                                            rounds -> three.at(step * rounds.size()),
                                            OPENING)))
                                    .limit(LONG_GAMES)
                                    .average()
                                    .orElseThrow()
                            * OPENING);
        }
        victims.forEach((name, gain) -> row(
                "Points in 10, no and worst crowd, " + name,
                Stream.of(
                                gain.applyAsDouble(new CrowdCounts(three)),
                                crowds.stream().mapToDouble(gain).min().orElseThrow())
                        .map(points -> String.format(Locale.ROOT, "%.2f", points))));
    }

    private double openingGain(CrowdCounts crowd, List<Round> recorded) {
        MindReader reader = new MindReader(Variant.CLASSIC, random, crowd);
        double gain = 0;
        for (Round round : recorded.subList(0, Math.min(OPENING, recorded.size()))) {
            gain += gain(reader, round.host());
            reader.observe(round);
        }
        return gain;
    }

    private void printCrowd() {
        for (int players : new int[] {0, 500}) {
            row(
                    "Simulated newcomers, crowd of " + players,
                    Stream.of(interval(Stream.generate(() -> CasualPlayers.crowd(players, random))
                            .limit(100)
                            .mapToDouble(crowd -> DoubleStream.generate(() -> Sparring.edge(Sparring.play(
                                            OpponentKind.MIND_READER.create(Variant.CLASSIC, random, crowd),
                                            CasualPlayers.script(random),
                                            CasualPlayers.ROUNDS)))
                                    .limit(1000)
                                    .average()
                                    .orElseThrow()))));
        }
    }

    /** Each game is replayed with weights that were fitted without it. */
    private void printReplay(List<Game> games, List<Game> others, List<Example> minor) {
        List<List<Example>> examples =
                games.stream().map(game -> Regression.examples(game, 1)).toList();
        List<double[]> weightsByFold = IntStream.range(0, FOLDS)
                .parallel()
                .mapToObj(fold -> Regression.fit(Stream.concat(
                                minor.stream(),
                                IntStream.range(0, games.size())
                                        .filter(game -> game % FOLDS != fold)
                                        .boxed()
                                        .flatMap(game -> examples.get(game).stream()))
                        .toList()))
                .toList();
        replayRows(
                "Replay",
                contenders.keySet().stream()
                        .map(name -> replay(
                                games,
                                1,
                                game -> name.equals("Mind Reader")
                                        ? reader(games.get(game), weightsByFold.get(game % FOLDS), List.of())
                                        : contenders
                                                .get(name)
                                                .apply(games.get(game).variant())))
                        .toList());

        replayRows(
                "  with the other people as crowd",
                List.of(replay(
                        games,
                        1,
                        game -> reader(
                                games.get(game),
                                weightsByFold.get(game % FOLDS),
                                Stream.concat(
                                                others.stream(),
                                                IntStream.range(0, games.size())
                                                        .filter(other -> other != game)
                                                        .mapToObj(games::get))
                                        .map(Game::rounds)
                                        .toList()))));
        replayRows(
                "  with a simulated crowd",
                List.of(replay(
                        games,
                        DRAWS,
                        game -> reader(
                                games.get(game), weightsByFold.get(game % FOLDS), CasualPlayers.games(2000, random)))));
    }

    private Opponent reader(Game game, double[] weights, List<List<Round>> earlierPlayers) {
        CrowdCounts crowd = new CrowdCounts(game.variant());
        earlierPlayers.stream()
                .filter(rounds -> rounds.stream()
                        .allMatch(round -> game.variant().allows(round.host())
                                && game.variant().allows(round.guest())))
                .forEach(crowd::learn);
        return new MindReader(game.variant(), random, crowd, new Weights(weights));
    }

    /** The gain in each round of each game, and how true the forecasts were, if there were any. */
    private record Replayed(List<double[]> gains, Optional<Calibration> calibration) {}

    private void replayRows(String label, List<Replayed> byContender) {
        for (int limit : new int[] {OPENING, Integer.MAX_VALUE}) {
            row(
                    label + (limit == OPENING ? ", first 10" : ", all"),
                    byContender.stream()
                            .map(replayed -> interval(replayed.gains().stream()
                                    .mapToDouble(byRound -> DoubleStream.of(byRound)
                                            .limit(limit)
                                            .average()
                                            .orElseThrow()))));
        }
        row(
                label + ", worst band",
                byContender.stream()
                        .flatMap(replayed -> replayed.calibration().stream())
                        .map(calibration -> String.format(Locale.ROOT, "%.1f points", calibration.worstBand())));
    }

    private static Replayed replay(List<Game> games, int replays, IntFunction<Opponent> opponents) {
        List<double[]> gains = new ArrayList<>();
        Calibration calibration = new Calibration();
        boolean forecasts = false;
        for (Game game : games) {
            double[] byRound = new double[game.rounds().size()];
            for (int replay = 0; replay < replays; replay++) {
                Opponent opponent = opponents.apply(gains.size());
                forecasts = opponent instanceof MindReader;
                for (int i = 0; i < byRound.length; i++) {
                    Round recorded = game.rounds().get(i);
                    byRound[i] += gain(opponent, recorded.host()) / replays;
                    if (forecasts && replay == 0) {
                        calibration.add(opponent.choose().forecast(), recorded.host());
                    }
                    opponent.observe(recorded);
                }
            }
            gains.add(byRound);
        }
        return new Replayed(gains, forecasts ? Optional.of(calibration) : Optional.empty());
    }

    /** What an opponent gains on average against a throw: exactly for the Mind Reader, and by asking for the others. */
    private static double gain(Opponent opponent, Weapon thrown) {
        return opponent instanceof MindReader reader
                ? -Payoffs.against(reader.replies())[thrown.position()]
                : IntStream.range(0, DRAWS * DRAWS)
                        .map(attempt ->
                                opponent.choose().weapon().against(thrown).points())
                        .average()
                        .orElseThrow();
    }

    /** The games of each contender against a player. */
    private List<List<List<Round>>> live(
            Variant variant, Function<Function<Variant, Opponent>, Sparring.Script> player) {
        return contenders.values().stream()
                .map(contender -> Stream.generate(
                                () -> Sparring.play(contender.apply(variant), player.apply(contender), LIVE_ROUNDS))
                        .limit(LIVE_GAMES)
                        .toList())
                .toList();
    }

    private void edgeRow(String label, List<List<List<Round>>> byContender, int rounds) {
        row(
                label,
                byContender.stream()
                        .map(games ->
                                interval(games.stream().mapToDouble(game -> Sparring.edge(game.subList(0, rounds))))));
    }

    private void printCosts() {
        List<Round> history = Sparring.play(
                contenders.get("Random").apply(FIVE), Sparring.Player.RANDOM.script(FIVE, random), MindReader.MEMORY);
        Function<Function<Variant, Opponent>, Opponent> restore = contender -> {
            Opponent opponent = contender.apply(FIVE);
            history.forEach(opponent::observe);
            return opponent;
        };
        row("Microseconds a move, memory full", contenders.values().stream().map(contender -> {
            Opponent opponent = restore.apply(contender);
            return timed(
                    1e3 * history.size(),
                    () -> history.forEach(round -> opponent.observe(
                            new Round(round.host(), opponent.choose().weapon()))));
        }));
        row(
                "Milliseconds to restore",
                contenders.values().stream()
                        .map(contender -> timed(1e6, () -> Objects.requireNonNull(restore.apply(contender)))));
        row("Kilobytes held", contenders.values().stream().map(contender -> {
            long before = usedHeap();
            List<Opponent> held = Stream.generate(() -> restore.apply(contender))
                    .limit(LIVE_GAMES)
                    .toList();
            return String.format(Locale.ROOT, "%.1f", (usedHeap() - before) / 1024.0 / held.size());
        }));
    }

    private static String timed(double nanosPerUnit, Runnable work) {
        return interval(IntStream.range(0, 50).mapToDouble(run -> {
            long start = System.nanoTime();
            work.run();
            return (System.nanoTime() - start) / nanosPerUnit;
        }));
    }

    private static long usedHeap() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    private static String interval(DoubleStream samples) {
        SummaryStatistics summary = new SummaryStatistics();
        samples.forEach(summary::addValue);
        return String.format(
                Locale.ROOT,
                "%.3f +-%.3f",
                summary.getMean(),
                1.96 * summary.getStandardDeviation() / Math.sqrt((double) summary.getN()));
    }

    private void row(String label, Stream<String> cells) {
        out.println("%-46s".formatted(label) + cells.map("%16s"::formatted).collect(joining()));
    }
}
