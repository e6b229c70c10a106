package rpsls.daily;

import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.time.format.TextStyle;
import java.util.Optional;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.board.ResultWords;
import rpsls.match.Snapshot;
import rpsls.ui.MessagePanel;
import rpsls.ui.PublicAddress;
import rpsls.ui.Words;

/** The puzzle's dates and results in the language of the page. */
public final class PuzzleWords {
    private PuzzleWords() {}

    public static String date(LocalDate day) {
        return DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM)
                .withLocale(Words.language())
                .format(day);
    }

    static String date(LocalDate day, boolean late) {
        return late ? say("daily.late", date(day)) : date(day);
    }

    public static String weekday(LocalDate day, TextStyle style) {
        return day.getDayOfWeek().getDisplayName(style, Words.language());
    }

    /** A day's result in words, for someone who cannot see its mark. */
    public static String result(Optional<DayResult> played) {
        if (played.isEmpty()) {
            return say("result.none");
        }
        String words = say("result.wins", played.get().wins(), guess(played.get()));
        return played.get().late() ? say("daily.late", words) : words;
    }

    static String guess(DayResult result) {
        return say(result.named() ? "result.named" : "result.missed");
    }

    /** A page that says why there is nothing here, by the keys {@code KEY.title} and {@code .text}, and offers today's puzzle. */
    public static Component deadEnd(String key) {
        return new MessagePanel(
                LineAwesomeIcon.PUZZLE_PIECE_SOLID,
                key,
                styled(linkButton(PuzzleAddress.ROUTE, say("daily.play")), "primary"));
    }

    /** A result as a few lines to share, which spoil nothing. */
    static String toShare(DailySnapshot daily, boolean named, PublicAddress address) {
        Snapshot match = daily.board();
        return String.join(
                "\n",
                "🖖 " + say("daily.share", date(daily.day(), daily.late())),
                ResultWords.marks(match),
                say("daily.share." + (named ? "named" : "missed"), match.score().hostWins(), Puzzle.ROUNDS),
                address.link(PuzzleAddress.toBeat(match.matchId())));
    }
}
