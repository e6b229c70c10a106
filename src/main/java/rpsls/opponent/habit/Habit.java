package rpsls.opponent.habit;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import rpsls.rules.Round;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/** A way to pick a weapon from the rounds so far, which can be told in one sentence. */
public sealed interface Habit permits Habit.Simple, Loop, TwoPart {

    /** A habit that can be one half of a {@link TwoPart}. It is stored as one word. */
    sealed interface Simple extends Habit permits Favourite, Reply, ButtonStep {}

    /** The weapon that it calls for after these rounds. There is none while it would look back before the first. */
    Optional<Weapon> after(List<Round> played, Variant variant);

    /** The form in which it is stored, which {@link #parse} reads. */
    String text();

    /** Whether a round of a match, numbered from 1, went as this habit calls for. */
    default boolean isShownBy(int round, List<Round> played, Variant variant) {
        return after(played.subList(0, round - 1), variant)
                .equals(Optional.of(played.get(round - 1).guest()));
    }

    static Habit parse(String text) {
        List<String> words = List.of(text.split(" ", -1));
        if (words.get(0).equals(Loop.WORD)) {
            return new Loop(words.stream().skip(1).map(Weapon::valueOf).toList());
        }
        return words.size() == 3
                ? new TwoPart(TwoPart.When.valueOf(words.get(0)), simple(words.get(1)), simple(words.get(2)))
                : simple(text);
    }

    private static Simple simple(String word) {
        return Stream.of(Favourite.ALL, List.of(Reply.values()), List.of(ButtonStep.values()))
                .<Simple>flatMap(List::stream)
                .filter(habit -> habit.text().equals(word))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No habit is stored as " + word));
    }
}
