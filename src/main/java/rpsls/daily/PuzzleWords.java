package rpsls.daily;

import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.time.format.TextStyle;
import java.util.EnumSet;
import java.util.Optional;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.board.ResultWords;
import rpsls.board.SideNames;
import rpsls.match.Snapshot;
import rpsls.ui.MessagePanel;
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

    static String date(LocalDate day, boolean late) {
        return late ? say("daily.late", date(day)) : date(day);
    }

    static String weekday(LocalDate day, TextStyle style) {
        return day.getDayOfWeek().getDisplayName(style, Words.language());
    }

    /** For someone who cannot see the mark. */
    static String result(Optional<DayResult> played) {
        return played.map(result -> {
                    String words =
                            say("result.wins", result.wins(), say(result.named() ? "result.named" : "result.missed"));
                    return result.late() ? say("daily.late", words) : words;
                })
                .orElseGet(() -> say("result.none"));
    }

    /** A page that says why there is nothing here, by the keys {@code KEY.title} and {@code .text}, and offers today's puzzle. */
    static Component deadEnd(String key) {
        return new MessagePanel(
                LineAwesomeIcon.PUZZLE_PIECE_SOLID,
                say(key + ".title"),
                say(key + ".text"),
                styled(linkButton(PuzzleAddress.ROUTE, say("daily.play")), "primary"));
    }

    /** A few lines that spoil nothing. */
    static String toShare(DailySnapshot daily, boolean named, String link) {
        return String.join(
                "\n",
                "🖖 " + say("daily.share", date(daily.day(), daily.late())),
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
