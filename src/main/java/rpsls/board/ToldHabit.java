package rpsls.board;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import rpsls.match.Snapshot;
import rpsls.opponent.habit.Habit;
import rpsls.opponent.habit.Reply;
import rpsls.opponent.habit.TwoPart;
import rpsls.ui.Markup;

/** The sentence that tells a habit, and the marks that point it out in the rounds under it. */
final class ToldHabit extends Markup {
    private final Habit habit;

    ToldHabit(Habit habit) {
        super("p");
        this.habit = habit;
        setId("habit");
        String sentence = HabitWords.sentence(habit);
        fill(line -> {
            if (habit instanceof TwoPart parts) {
                underlineParts(
                        line, sentence, List.of(HabitWords.pick(parts.then()), HabitWords.pick(parts.otherwise())));
            } else {
                line.text(sentence);
            }
        });
    }

    /** Gives each part of the sentence the mark of the rounds that follow it. */
    private static void underlineParts(Element line, String sentence, List<String> parts) {
        Matcher found = Pattern.compile(Pattern.quote(parts.get(0)) + "|" + Pattern.quote(parts.get(1)))
                .matcher(sentence);
        int written = 0;
        while (found.find()) {
            line.appendText(sentence.substring(written, found.start()));
            line.appendElement("span")
                    .attr("data-part", found.group().equals(parts.get(0)) ? "1" : "2")
                    .text(found.group());
            written = found.end();
        }
        line.appendText(sentence.substring(written));
    }

    /** Marks a round's item if it shows the habit, with the part that it follows and an arrow from the throw that it answers. */
    void mark(Element item, int round, Snapshot match) {
        if (!habit.isShownBy(round, match.recent(), match.variant())) {
            return;
        }
        item.attr("data-shows", true);
        Habit followed = habit;
        if (habit instanceof TwoPart parts) {
            followed = parts.partAfter(match.recent().subList(0, round - 1));
            item.attr("data-part", followed.equals(parts.then()) ? "1" : "2");
        }
        if (followed instanceof Reply reply) {
            item.appendElement("i").attr("data-cue", reply.cue().slug());
        }
    }
}
