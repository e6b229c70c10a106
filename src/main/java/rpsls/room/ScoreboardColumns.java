package rpsls.room;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.util.StringUtils;
import rpsls.room.game.Entrant;
import rpsls.room.game.LastRound;
import rpsls.room.game.LastThrow;
import rpsls.room.game.Note;
import rpsls.room.game.Phase;
import rpsls.room.game.Ranking;
import rpsls.room.game.Role;
import rpsls.room.game.Scoreboard;
import rpsls.room.game.Setup;
import rpsls.room.game.Standing;
import rpsls.room.game.Turns;
import rpsls.rules.Melee;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;
import rpsls.storage.Row;

/**
 * A {@link Scoreboard} as columns of its room's row. Every page reads the whole of it at every reveal, so it is one row
 * and not a row for each player. A list has commas between its items, and spaces between an item's words. This is a
 * storage format: changing it takes a migration.
 */
final class ScoreboardColumns {

    static final String ASSIGNMENTS = """
            game = ?, stage = ?, note = ?, rounds = ?, last_throws = ?, at_random = ?, entrants = ?, standings = ?,
            teams = ?, picked = ?""";

    private static final List<Weapon> COUNTED = Variant.LIZARD_SPOCK.weapons();

    private ScoreboardColumns() {}

    /** The values for {@link #ASSIGNMENTS}. */
    static Stream<Object> values(Scoreboard board) {
        return Stream.of(
                board.game(),
                board.phase(),
                board.note(),
                board.rounds(),
                join(COUNTED, weapon -> Stream.of(board.last().thrown().count(weapon))),
                board.last().atRandom(),
                join(board.entrants(), ScoreboardColumns::words),
                join(
                        board.ranking().standings(),
                        line -> Stream.of(line.place(), line.number(), line.points(), line.byLot())),
                join(board.ranking().teams(), List::stream),
                join(board.turns().picked(), Stream::of));
    }

    static Scoreboard read(Row row, Setup setup) {
        List<Integer> counts = split(row.text("last_throws"), Item::number);
        Melee thrown = new Melee(
                IntStream.range(0, counts.size()).boxed().collect(Collectors.toMap(COUNTED::get, counts::get)));
        return new Scoreboard(
                setup,
                row.number("game"),
                Phase.valueOf(row.text("stage")),
                split(row.text("entrants"), ScoreboardColumns::entrant),
                new LastRound(row.number("rounds"), thrown, row.number("at_random")),
                new Ranking(
                        split(
                                row.text("standings"),
                                next -> new Standing(next.number(), next.number(), next.number(), next.flag())),
                        split(row.text("teams"), Item::numbers)),
                new Turns(split(row.text("picked"), Item::number)),
                Note.valueOf(row.text("note")));
    }

    private static Stream<Object> words(Entrant entrant) {
        return Stream.concat(
                Stream.of(entrant.number(), entrant.role(), entrant.lot(), entrant.points(), entrant.gone()),
                entrant.last().stream()
                        .flatMap(last ->
                                Stream.of(last.round(), last.weapon(), last.beat(), last.lostTo(), last.atRandom())));
    }

    private static Entrant entrant(Item next) {
        int number = next.number();
        Role role = Role.valueOf(next.nextToken());
        int lot = next.number();
        int points = next.number();
        boolean gone = next.flag();
        Optional<LastThrow> last = next.hasMoreTokens()
                ? Optional.of(new LastThrow(
                        next.number(), Weapon.valueOf(next.nextToken()), next.number(), next.number(), next.flag()))
                : Optional.empty();
        return new Entrant(number, role, lot, points, last, gone);
    }

    private static <T> String join(List<T> items, Function<T, Stream<?>> words) {
        return items.stream()
                .map(item -> words.apply(item).map(String::valueOf).collect(joining(" ")))
                .collect(joining(","));
    }

    private static <T> List<T> split(String column, Function<Item, T> reader) {
        return Stream.of(StringUtils.commaDelimitedListToStringArray(column))
                .map(Item::new)
                .map(reader)
                .toList();
    }

    /** The words of one item, read from left to right. */
    private static final class Item extends StringTokenizer {
        Item(String item) {
            super(item, " ");
        }

        int number() {
            return Integer.parseInt(nextToken());
        }

        boolean flag() {
            return Boolean.parseBoolean(nextToken());
        }

        List<Integer> numbers() {
            return Stream.generate(this::number).limit(countTokens()).toList();
        }
    }
}
