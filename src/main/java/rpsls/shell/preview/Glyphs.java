package rpsls.shell.preview;

import static java.util.Objects.requireNonNull;

import java.util.Map;

/** The few signs that pictures need, as paths for a thick pen. */
final class Glyphs {
    private static final Map<Character, String> PATHS = Map.ofEntries(
            Map.entry(
                    '0',
                    "M 16 4 C 10 4 8.5 10 8.5 16 C 8.5 22 10 28 16 28 C 22 28 23.5 22 23.5 16 C 23.5 10 22 4 16 4 Z"),
            Map.entry('1', "M 10.5 9 L 18 4 L 18 28"),
            Map.entry('2', "M 9 10 C 10 2 23 2 23 10.5 C 23 16 15 21 9 28 L 23.5 28"),
            Map.entry(
                    '3',
                    "M 9.5 8 C 12 2 22.5 3 22.5 9.5 C 22.5 14 18 15.3 15 15.3 C 19 15.3 23.5 17 23.5 21.5 C 23.5 29.5 11 30 8.8 23.5"),
            Map.entry('4', "M 20 28 L 20 4 L 7.5 22 L 24.5 22"),
            Map.entry('5', "M 22 4 L 11 4 L 9.8 15 C 15 11 23.3 13 23.3 20.3 C 23.3 29.5 11.5 30 9 24"),
            Map.entry('6', "M 19 4 C 13 7 8.5 13 8.5 20.5 C 8.5 30.5 23.5 30.5 23.5 20.5 C 23.5 11.5 11 11 8.8 18.5"),
            Map.entry('7', "M 8.5 4 L 23.5 4 L 13 28"),
            Map.entry(
                    '8', "M 16 15 C 7.5 15 7.5 4 16 4 C 24.5 4 24.5 15 16 15 C 6 15 6 28 16 28 C 26 28 26 15 16 15 Z"),
            Map.entry('9', "M 13 28 C 19 25 23.5 19 23.5 11.5 C 23.5 1.5 8.5 1.5 8.5 11.5 C 8.5 20.5 21 21 23.2 13.5"),
            Map.entry('–', "M 10 17 L 22 17"),
            Map.entry('?', "M 9.5 9.5 C 10 2 22.5 2 22.5 9.5 C 22.5 15 16 14.5 16 20 M 16 27.5 L 16 27.6"),
            Map.entry('✓', "M 6 17 L 13 24 L 26 9"),
            Map.entry('=', "M 7 11.5 L 25 11.5 M 7 20.5 L 25 20.5"),
            Map.entry('×', "M 8 8 L 24 24 M 24 8 L 8 24"));

    private Glyphs() {}

    static String of(char sign) {
        return requireNonNull(PATHS.get(sign));
    }
}
