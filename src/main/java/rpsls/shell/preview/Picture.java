package rpsls.shell.preview;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rpsls.match.Snapshot;
import rpsls.rules.Format;
import rpsls.rules.Outcome;
import rpsls.rules.Slugged;

/**
 * A preview's picture. Its slug says all that is in it, so one address is always the same picture, and names nobody.
 */
public sealed interface Picture {
    String slug();

    enum Motif implements Picture, Slugged {
        WEAPONS,
        FACE_OFF,
        PUZZLE,
        CROWD;

        @Override
        public String slug() {
            return Slugged.super.slug();
        }
    }

    record Result(int wins, int losses, List<Outcome> latest) implements Picture {
        private static final Pattern SLUG = Pattern.compile("(\\d{1,7})-(\\d{1,7})-([wdl]{0,15})");

        @Override
        public String slug() {
            return wins + "-" + losses + "-" + letters(latest);
        }
    }

    /** A try at five in a row, whose badges say nothing of how it went. */
    record Run(List<Outcome> rounds) implements Picture {
        private static final Pattern SLUG = Pattern.compile("run-([wdl]{0,20})");

        @Override
        public String slug() {
            return "run-" + letters(rounds);
        }
    }

    static Picture of(Snapshot match) {
        if (match.format() == Format.FIVE_IN_A_ROW) {
            return new Run(match.outcomes());
        }
        return new Result(
                match.score().wins(match.seat()),
                match.score().wins(match.seat().other()),
                match.outcomes());
    }

    static Optional<Picture> parse(String slug) {
        Matcher result = Result.SLUG.matcher(slug);
        if (result.matches()) {
            return Optional.of(new Result(
                    Integer.parseInt(result.group(1)), Integer.parseInt(result.group(2)), outcomes(result.group(3))));
        }
        Matcher run = Run.SLUG.matcher(slug);
        if (run.matches()) {
            return Optional.of(new Run(outcomes(run.group(1))));
        }
        return Stream.<Picture>of(Motif.values())
                .filter(motif -> motif.slug().equals(slug))
                .findAny();
    }

    private static String letters(List<Outcome> outcomes) {
        return outcomes.stream().map(outcome -> outcome.slug().substring(0, 1)).collect(joining());
    }

    private static List<Outcome> outcomes(String letters) {
        Map<Character, Outcome> marks = Map.of('w', Outcome.WIN, 'd', Outcome.DRAW, 'l', Outcome.LOSS);
        return letters.chars().mapToObj(letter -> (char) letter).map(marks::get).toList();
    }
}
