package rpsls.opponent.mind;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import rpsls.opponent.mind.RecordedGames.BadInput;
import rpsls.opponent.mind.RecordedGames.Game;
import rpsls.opponent.mind.Regression.Example;

/**
 * The Mind Reader's tools: {@code fit} rewrites its weights, and {@code figures} measures it. Both take a CSV of
 * recorded games, then any further CSVs, whose rounds after the opening count a tenth as much.
 */
public final class Lab {

    private static final double MINOR_WEIGHT = 0.1;

    private Lab() {}

    public static void main(String[] args) throws IOException {
        try {
            if (args.length == 0) {
                throw new BadInput("Name a CSV of recorded games: -Dexec.args=\"games.csv [minor.csv ...]\"");
            }
            List<Game> games = RecordedGames.read(Path.of(args[0]));
            List<Game> others = Stream.of(args)
                    .skip(1)
                    .flatMap(file -> RecordedGames.read(Path.of(file)).stream())
                    .toList();
            List<Example> minor = others.stream()
                    .flatMap(game -> Regression.examples(game, MINOR_WEIGHT).stream())
                    .toList();
            String weightsFile = System.getProperty("lab.weights");
            if (weightsFile == null) {
                new Figures(System.out).print(games, others, minor);
            } else {
                fit(games, minor, Path.of(weightsFile));
            }
        } catch (BadInput e) {
            System.err.println(e.getMessage());
            System.exit(2);
        }
    }

    static void fit(List<Game> games, List<Example> minor, Path file) throws IOException {
        List<Example> examples = new ArrayList<>(minor);
        games.forEach(game -> examples.addAll(Regression.examples(game, 1)));
        double[] weights = Regression.fit(examples);
        List<String> lines = new ArrayList<>();
        lines.add("# The weight of each clue in Clues.java. Written by the fit command; see docs/opponents.md.");
        for (int clue = 0; clue < weights.length; clue++) {
            lines.add(String.format(Locale.ROOT, "%s=%.4f", Clues.NAMES.get(clue), weights[clue]));
        }
        Files.write(file, lines);
        System.out.printf("Fitted %d weights to %d rounds and wrote %s%n", weights.length, examples.size(), file);
    }
}
