package rpsls.daily;

import static rpsls.ui.Components.heading;
import static rpsls.ui.Components.rows;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Optional;
import rpsls.player.PlayerId;
import rpsls.shell.MainLayout;
import rpsls.shell.Page;
import rpsls.ui.BrowserZone;
import rpsls.ui.Components;

/** The puzzles of the last days, to play late or to look at again. */
@Route(value = PuzzleAddress.ROUTE + "/past", layout = MainLayout.class)
@PageTitle("daily.past")
public final class PastPuzzlesView extends Page<List<DailyRecord.Day>> {
    private final PlayerId player;
    private final TryReader reader;

    PastPuzzlesView(PlayerId player, TryReader reader) {
        super("page", "narrow");
        this.player = player;
        this.reader = reader;
    }

    @Override
    protected Optional<List<DailyRecord.Day>> read() {
        return Optional.of(reader.pastDays(player, BrowserZone.offset()));
    }

    @Override
    protected void show(List<DailyRecord.Day> days) {
        showOnly(heading(say("daily.past"), say("daily.past.about")));
        add(withId(styled(rows(days.stream().map(PastPuzzlesView::row)), "card"), "past-days"));
    }

    private static Anchor row(DailyRecord.Day day) {

        return Components.row(
                PuzzleAddress.of(day.date()),
                PuzzleWords.weekday(day.date(), TextStyle.FULL_STANDALONE),
                PuzzleWords.date(day.date(), day.late()),
                day.result().map(PuzzleWords::result).orElseGet(() -> say(day.begun() ? "daily.play-on" : "nav.play")),
                "");
    }
}
