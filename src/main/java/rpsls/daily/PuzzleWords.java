package rpsls.daily;

import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Optional;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.board.Face;
import rpsls.board.SideNames;
import rpsls.match.Snapshot;
import rpsls.opponent.OpponentKind;
import rpsls.rules.Outcome;
import rpsls.ui.MessagePanel;
import rpsls.ui.PublicAddress;
import rpsls.ui.Words;

/** The puzzle's dates and results in the language of the page. */
public final class PuzzleWords {
    private static final int SQUARES_IN_A_ROW = 5;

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

    /** The one score, in the words that it has everywhere. */
    public static String result(PuzzleResult result) {
        return switch (result.kind()) {
            case CRACKED -> say("five.cracked", result.rounds());
            case NOT_CRACKED -> say("five.not-cracked");
            case NAMED, NOT_NAMED -> say("result." + result.kind().slug(), result.wins(), result.rounds());
        };
    }

    /** A day's result in words, for someone who cannot see its mark. */
    public static String result(Optional<PuzzleResult> played) {
        return played.map(PuzzleWords::result).orElseGet(() -> say("result.none"));
    }

    /** A result in a character or two, for a mark that has its kind as a class. */
    public static String mark(PuzzleResult result) {
        return switch (result.kind()) {
            case CRACKED -> String.valueOf(result.rounds());
            case NOT_CRACKED -> "×";
            case NAMED, NOT_NAMED -> String.valueOf(result.wins());
        };
    }

    static SideNames names(Snapshot match) {
        return SideNames.against(say("daily.creature"), match).with(Face.of(OpponentKind.HABIT));
    }

    /** A page that says why there is nothing here, by the keys {@code KEY.title} and {@code .text}, and offers today's puzzle. */
    public static Component deadEnd(String key) {
        return new MessagePanel(
                LineAwesomeIcon.PUZZLE_PIECE_SOLID,
                key,
                styled(linkButton(PuzzleAddress.ROUTE, say("daily.play")), "primary"));
    }

    /** A result as a few lines to share, which spoil nothing. */
    static String toShare(DailySnapshot daily, PuzzleResult result, PublicAddress address) {
        Snapshot match = daily.board();
        return String.join(
                "\n",
                "🖖 " + say("daily.share", date(daily.day(), daily.late())),
                result(result),
                squares(match.outcomes()),
                address.link(PuzzleAddress.toBeat(match.matchId())));
    }

    private static String squares(List<Outcome> rounds) {
        StringBuilder rows = new StringBuilder();
        for (int i = 0; i < rounds.size(); i++) {
            rows.append(i > 0 && i % SQUARES_IN_A_ROW == 0 ? "\n" : "")
                    .append(
                            switch (rounds.get(i)) {
                                case WIN -> "🟩";
                                case DRAW -> "🟨";
                                case LOSS -> "⬛";
                            });
        }
        return rows.toString();
    }
}
