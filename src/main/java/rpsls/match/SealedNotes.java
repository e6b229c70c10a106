package rpsls.match;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.Objects;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;
import rpsls.opponent.Choice;
import rpsls.opponent.Expectation;
import rpsls.opponent.Expectation.Reason;
import rpsls.opponent.Forecast;
import rpsls.player.Tokens;
import rpsls.rules.Weapon;
import rpsls.storage.Row;

/** What is stored with a sealed move: secret while the move is pending, and kept with the round afterwards. */
public record SealedNotes(
        String salt,
        @Nullable Expectation expectation,
        @Nullable Forecast forecast) {

    private static final int SALT_BYTES = 16;
    private static final double PARTS = 10_000;
    private static final String NO_CUE = "-";

    static SealedNotes of(Choice choice, RandomGenerator random) {

        Forecast forecast = choice.forecast();
        return new SealedNotes(Tokens.hex(random, SALT_BYTES), forecast == null ? null : forecast.expected(), forecast);
    }

    /** Reads the columns {@code salt}, {@code expectation} and {@code forecast}, of a match or of a round. */
    static @Nullable SealedNotes read(Row row) {
        Expectation expected =
                row.optional("expectation").map(SealedNotes::parse).orElse(null);
        Forecast forecast = expected == null
                ? null
                : row.optional("forecast").map(text -> parse(text, expected)).orElse(null);
        return row.optional("salt")
                .map(salt -> new SealedNotes(salt, expected, forecast))
                .orElse(null);
    }

    /** The forecast as text, such as {@code COUNT 2310,5125,2565 PAPER 6}: basis, chances in ten thousand, what fits, and reach. */
    Optional<String> forecastText() {
        return Optional.ofNullable(forecast).map(it -> {
            String chances = it.chances().stream()
                    .map(chance -> String.valueOf(Math.round(chance * PARTS)))
                    .collect(joining(","));
            String fitting = it.fitting().stream().map(Weapon::name).collect(joining(","));
            return it.basis() + " " + chances + " " + fitting + " " + it.reach();
        });
    }

    private static Forecast parse(String text, Expectation expected) {
        String[] words = text.split(" ", -1);
        return new Forecast(
                Stream.of(words[1].split(","))
                        .map(parts -> Integer.parseInt(parts) / PARTS)
                        .toList(),
                Forecast.Basis.valueOf(words[0]),
                expected,
                StringUtils.commaDelimitedListToSet(words[2]).stream()
                        .map(Weapon::valueOf)
                        .collect(toSet()),
                Integer.parseInt(words[3]));
    }

    /** The expectation as text, such as {@code PAPER AFTER_YOUR_WEAPON ROCK 4 5}. */
    Optional<String> expectationText() {
        return Optional.ofNullable(expectation)
                .map(it -> it.weapon() + " " + it.reason() + " " + Objects.toString(it.cue(), NO_CUE) + " " + it.hits()
                        + " " + it.chances());
    }

    private static Expectation parse(String text) {
        String[] words = text.split(" ", -1);
        return new Expectation(
                Weapon.valueOf(words[0]),
                Reason.valueOf(words[1]),
                words[2].equals(NO_CUE) ? null : Weapon.valueOf(words[2]),
                Integer.parseInt(words[3]),
                Integer.parseInt(words[4]));
    }

    /** Leaves the secrets out, so that no log or exception can give them away. */
    @Override
    public String toString() {
        return "sealed notes";
    }
}
