package rpsls.shell.preview;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rpsls.match.Snapshot;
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
        private static final Map<String, Outcome> MARKS =
                Map.of("w", Outcome.WIN, "d", Outcome.DRAW, "l", Outcome.LOSS);

        @Override
        public String slug() {
            return wins + "-" + losses + "-"
                    + latest.stream()
                            .map(outcome -> outcome.slug().substring(0, 1))
                            .collect(joining());
        }
    }

    static Picture of(Snapshot match) {
        return new Result(
                match.score().wins(match.seat()),
                match.score().wins(match.seat().other()),
                match.outcomes());
    }

    static Optional<Picture> parse(String slug) {
        Matcher result = Result.SLUG.matcher(slug);
        if (result.matches()) {
            return Optional.of(new Result(
                    Integer.parseInt(result.group(1)),
                    Integer.parseInt(result.group(2)),
                    result.group(3)
                            .chars()
                            .mapToObj(Character::toString)
                            .map(Result.MARKS::get)
                            .toList()));
        }
        return Stream.<Picture>of(Motif.values())
                .filter(motif -> motif.slug().equals(slug))
                .findAny();
    }
}
