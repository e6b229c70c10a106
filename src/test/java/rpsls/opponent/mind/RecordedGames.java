package rpsls.opponent.mind;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import rpsls.rules.Round;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/**
 * Reads games from a CSV with the columns {@code game,round,player,opponent}, as a spreadsheet saves it. The game's own
 * export, with {@code match} and {@code you}, is read too.
 */
final class RecordedGames {

    record Game(Variant variant, List<Round> rounds) {}

    /** A fault in what the user gave, to be shown without a stack trace. */
    static final class BadInput extends RuntimeException {

        BadInput(String message) {
            super(message);
        }
    }

    private static final List<List<String>> COLUMNS =
            List.of(List.of("game", "match"), List.of("round"), List.of("player", "you"), List.of("opponent"));

    private final Path file;
    private final Map<String, SortedMap<Integer, Round>> games = new LinkedHashMap<>();
    private int[] columns;
    private long line;

    private RecordedGames(Path file) {
        this.file = file;
    }

    static List<Game> read(Path file) {
        return new RecordedGames(file).parse(text(file));
    }

    private static String text(Path file) {
        try {
            byte[] bytes = Files.readAllBytes(file);
            boolean utf16 = bytes.length > 1 && (bytes[0] & 0xFE) == 0xFE;
            return new String(bytes, utf16 ? StandardCharsets.UTF_16 : UTF_8).replace("\uFEFF", "");
        } catch (IOException e) {
            throw new BadInput(
                    file + ": " + (e instanceof NoSuchFileException ? "there is no such file" : e.getMessage()));
        }
    }

    private List<Game> parse(String text) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter(text))
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .get();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord row : parser) {
                line = parser.getCurrentLineNumber();
                take(row.stream().map(RecordedGames::tidy).toList());
            }
        } catch (IOException | UncheckedIOException e) {
            throw new BadInput(String.format(
                    Locale.ROOT, "%s, line %d: a quotation mark is not closed, or has text after it", file, line + 1));
        }
        if (games.isEmpty()) {
            throw new BadInput(file + ": there are no rounds under the header");
        }
        return games.values().stream().map(RecordedGames::game).toList();
    }

    /** The delimiter is the one under which some line is the header. Lines above that one are titles. */
    private char delimiter(String text) {
        for (char candidate : ",;\t|".toCharArray()) {
            if (text.lines()
                    .map(row -> Stream.of(row.replace("\"", "").split(Pattern.quote("" + candidate)))
                            .map(RecordedGames::tidy)
                            .toList())
                    .anyMatch(cells -> header(cells) != null)) {
                return candidate;
            }
        }
        throw new BadInput(file + ", line 1: there is no header with the columns game, round, player and opponent");
    }

    private static String tidy(String cell) {
        return cell.replace('\u00A0', ' ').strip().toLowerCase(Locale.ROOT);
    }

    private static int[] header(List<String> cells) {
        int[] found = COLUMNS.stream()
                .mapToInt(names -> names.stream()
                        .mapToInt(cells::indexOf)
                        .filter(index -> index >= 0)
                        .findFirst()
                        .orElse(-1))
                .toArray();
        return IntStream.of(found).allMatch(index -> index >= 0) ? found : null;
    }

    private void take(List<String> cells) {
        if (columns == null || header(cells) != null) {
            columns = header(cells);
        } else if (!cells.stream().allMatch(String::isEmpty)) {
            int number = number(cell(cells, 1));
            Round round = new Round(weapon(cell(cells, 2)), weapon(cell(cells, 3)));
            if (games.computeIfAbsent(cell(cells, 0), name -> new TreeMap<>()).put(number, round) != null) {
                throw fault("round " + number + " of game " + cell(cells, 0) + " is there twice");
            }
        }
    }

    private String cell(List<String> cells, int column) {
        if (columns[column] >= cells.size() || cells.get(columns[column]).isEmpty()) {
            throw fault("the " + COLUMNS.get(column).get(0) + " column is empty");
        }
        return cells.get(columns[column]);
    }

    private int number(String text) {
        if (!text.matches("\\d{1,9}([.,]0{1,2})?")) {
            throw fault("the round \"" + text + "\" is not a whole number");
        }
        return Integer.parseInt(text.replaceFirst("[.,].*", ""));
    }

    private Weapon weapon(String text) {
        return Stream.of(Weapon.values())
                .filter(weapon -> weapon.slug().equals(text))
                .findAny()
                .orElseThrow(() -> fault("\"" + text + "\" is not rock, paper, scissors, lizard or spock"));
    }

    private BadInput fault(String cause) {
        return new BadInput(file + ", line " + line + ": " + cause);
    }

    private static Game game(SortedMap<Integer, Round> rounds) {
        boolean classic = rounds.values().stream()
                .allMatch(round -> Variant.CLASSIC.allows(round.host()) && Variant.CLASSIC.allows(round.guest()));
        return new Game(classic ? Variant.CLASSIC : Variant.LIZARD_SPOCK, List.copyOf(rounds.values()));
    }
}
