package rpsls.daily;

import static rpsls.ui.Words.say;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.EnumSet;
import rpsls.board.ResultWords;
import rpsls.board.SideNames;
import rpsls.match.Snapshot;
import rpsls.ui.Words;

/** The puzzle's habits, dates and results in the language of the page. */
final class PuzzleWords {
    private PuzzleWords() {}

    static String sentence(PuzzleHabit habit) {
        return say("daily.habit." + habit.when().slug(), pick(habit.then()), pick(habit.otherwise()));
    }

    static String date(LocalDate day) {
        return DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM)
                .withLocale(Words.language())
                .format(day);
    }

    /** A few lines that spoil nothing. */
    static String toShare(DailySnapshot daily, boolean named, String link) {
        return String.join(
                "\n",
                "🖖 " + say("daily.share", date(daily.day())),
                ResultWords.marks(daily.board()),
                say(
                        named ? "daily.share.named" : "daily.share.missed",
                        daily.board().score().hostWins(),
                        Puzzle.ROUNDS),
                link);
    }

    static SideNames names(Snapshot match) {
        return new SideNames(say(match.watching() ? "side.player" : "side.you"), say("daily.creature"));
    }

    private static String pick(Rule rule) {
        return say((EnumSet.range(Rule.ROCK, Rule.SPOCK).contains(rule) ? "weapon." : "daily.rule.") + rule.slug());
    }
}
