package rpsls.daily;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rpsls.rules.Round;
import rpsls.rules.Weapon;
import rpsls.storage.StoredAsText;

/** One rule, or two joined by a condition, followed without a lapse. */
record PuzzleHabit(Condition when, Rule then, Rule otherwise) implements StoredAsText {
    static PuzzleHabit always(Rule rule) {
        return new PuzzleHabit(Condition.ALWAYS, rule, rule);
    }

    static PuzzleHabit parse(String text) {
        String[] names = text.split(" ", -1);
        return new PuzzleHabit(Condition.valueOf(names[0]), Rule.valueOf(names[1]), Rule.valueOf(names[2]));
    }

    @Override
    public String text() {
        return String.join(" ", when.name(), then.name(), otherwise.name());
    }

    Weapon weaponFor(int round, Round last) {
        return (when.holds(round, last) ? then : otherwise).after(last);
    }

    /** The weapons that the habit can open with, as if there had been a round before the first that nobody saw. */
    List<Weapon> openings() {
        return Puzzle.VARIANT.rounds().stream()
                .map(unseen -> weaponFor(1, unseen))
                .distinct()
                .toList();
    }

    Stream<Puzzle> puzzlesOn(LocalDate day) {
        return openings().stream().map(opening -> new Puzzle(day, this, opening));
    }

    /** All its answers, in an even round and an odd one. Two habits that are worded apart can have the same. */
    List<Weapon> behaviour() {
        return Puzzle.VARIANT.rounds().stream()
                .flatMap(last -> Stream.of(weaponFor(2, last), weaponFor(3, last)))
                .toList();
    }

    /** How many of a match's rounds the Creature would have played otherwise, if this were its habit. */
    long misfits(List<Round> rounds) {
        return IntStream.range(0, rounds.size())
                .filter(i -> i == 0
                        ? !openings().contains(rounds.get(0).guest())
                        : weaponFor(i + 1, rounds.get(i - 1)) != rounds.get(i).guest())
                .count();
    }
}
