package rpsls.daily;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.UnorderedList;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import java.time.ZoneId;
import java.time.ZoneOffset;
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
    private ZoneId zone = ZoneOffset.UTC;

    PastPuzzlesView(PlayerId player, TryReader reader) {
        super("page", "narrow");
        this.player = player;
        this.reader = reader;
    }

    @Override
    protected void open() {
        BrowserZone.offsetNow(offset -> {
            zone = offset;
            refresh();
        });
    }

    @Override
    protected Optional<List<DailyRecord.Day>> read() {
        return Optional.of(reader.pastDays(player, zone));
    }

    @Override
    protected void show(List<DailyRecord.Day> days) {
        UnorderedList list = withId(styled(new UnorderedList(), "rows", "card"), "past-days");
        days.forEach(day -> list.add(new ListItem(Components.row(
                PuzzleAddress.of(day.date()),
                PuzzleWords.weekday(day.date(), TextStyle.FULL_STANDALONE),
                PuzzleWords.date(
                        day.date(), day.result().filter(DayResult::late).isPresent()),
                day.result()
                        .map(result -> say("daily.wins-of", result.wins(), Puzzle.ROUNDS))
                        .orElseGet(() -> say("nav.play")),
                day.result()
                        .map(result -> say(result.named() ? "result.named" : "result.missed"))
                        .orElse("")))));
        removeAll();
        add(
                box(
                        "heading",
                        new H2(say("daily.past")),
                        styled(new Paragraph(say("daily.past.about", Puzzle.PAST_DAYS)), "muted")),
                list);
    }
}
