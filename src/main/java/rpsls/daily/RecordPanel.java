package rpsls.daily;

import static rpsls.ui.Address.urlOf;
import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.muted;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.OrderedList;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import java.time.format.TextStyle;
import java.util.Optional;

/** A player's record: its figures, its spread, how others did, and this week's days, each of which leads to its puzzle. */
final class RecordPanel extends Section {
    /** @param late whether the ending's own result is, and so is not in the record */
    RecordPanel(DailySnapshot.Ending ending, boolean late) {
        DailyRecord record = ending.record();
        setId("daily-record");
        addClassName("card");
        attribute(this, "data-best-streak", String.valueOf(record.bestStreak()));
        add(box(
                "record-figures",
                figure(number(record.played()), say("record.played")),
                figure(number(record.cracked()), say("record.cracked")),
                figure(
                        withId(new Span(String.valueOf(record.streak())), "streak"),
                        say("daily.streak", record.streak())),
                figure(number(record.bestStreak()), say("record.best"))));
        if (!record.results().isEmpty()) {
            Optional<PuzzleResult> marked = Optional.of(ending.result()).filter(own -> own.isFiveInARow() && !late);
            add(new H2(say("record.spread")), new Spread(record.results(), marked));
        }
        ending.others().ifPresent(others -> add(withId(muted(inWords(others)), "others")));
        OrderedList week = styled(new OrderedList(), "week");
        record.week().forEach(day -> week.add(new ListItem(day(day))));
        add(week, withId(linkButton(urlOf(PastPuzzlesView.class), say("daily.past")), "past-puzzles"));
    }

    private static String inWords(DailySnapshot.Others others) {
        return say(
                others.cracked() > 0 ? "daily.others" : "daily.others.none",
                others.players(),
                others.cracked(),
                others.meanRound());
    }

    private static Span number(long count) {
        return new Span(say("stats.number", count));
    }

    private static Div figure(Span value, String label) {
        return new Div(value, new Span(label));
    }

    /** A day's link is named by what it shows, and then by its result in words, so that voice control can press it. */
    private static Component day(DailyRecord.Day day) {
        Span weekday = new Span(PuzzleWords.weekday(day.date(), TextStyle.SHORT_STANDALONE));
        Span mark = styled(
                new Span(day.result().map(PuzzleWords::mark).orElse("")),
                "day-mark",
                day.result().map(result -> result.kind().slug()).orElse("open"));
        mark.setClassName("late", day.late());
        if (!day.hasCome()) {
            return new Span(weekday, mark);
        }
        String result = PuzzleWords.result(day.result());
        Span spoken = styled(new Span(day.late() ? say("daily.late", result) : result), "visually-hidden");
        return new Anchor(PuzzleAddress.of(day.date()), weekday, mark, spoken);
    }
}
