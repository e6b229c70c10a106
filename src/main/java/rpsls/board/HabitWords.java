package rpsls.board;

import static rpsls.ui.Words.say;

import java.util.List;
import rpsls.opponent.habit.Favourite;
import rpsls.opponent.habit.Habit;
import rpsls.opponent.habit.Loop;
import rpsls.opponent.habit.Reply;
import rpsls.opponent.habit.TwoPart;
import rpsls.rules.Slugged;
import rpsls.ui.Words;

/** Tells a habit in one sentence, in the language of the page. */
public final class HabitWords {
    private HabitWords() {}

    public static String sentence(Habit habit) {
        if (habit instanceof TwoPart parts) {
            return say("habit." + parts.when().slug(), pick(parts.then()), pick(parts.otherwise()));
        } else if (habit instanceof Loop loop) {
            List<String> names = loop.weapons().stream().map(GameWords::name).toList();
            return names.size() == 2
                    ? say("habit.hop", names.get(0), names.get(1))
                    : say("habit.loop", Words.list(names));
        } else if (habit == Reply.OWN || habit == Reply.YOURS) {
            return say(habit == Reply.OWN ? "habit.keeps" : "habit.copies");
        }
        return say(habit instanceof Favourite ? "habit.always" : "habit.picks", pick((Habit.Simple) habit));
    }

    /** What a simple habit picks, as the object of a sentence. */
    static String pick(Habit.Simple habit) {
        if (habit instanceof Favourite favourite) {
            return GameWords.name(favourite.weapon());
        }
        return say("habit.pick." + Slugged.of((habit instanceof Reply reply ? reply.toldAs() : habit).text()));
    }
}
