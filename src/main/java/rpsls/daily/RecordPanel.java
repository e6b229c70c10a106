package rpsls.daily;

import static rpsls.ui.Address.urlOf;
import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.linkButton;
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

/** A player's record, with this week's days, each of which leads to its puzzle. */
final class RecordPanel extends Section {
    RecordPanel(DailyRecord record) {
        setId("daily-record");
        addClassName("card");
        attribute(this, "data-best-streak", String.valueOf(record.bestStreak()));
        OrderedList week = styled(new OrderedList(), "week");
        record.week().forEach(day -> week.add(new ListItem(day(day))));
        add(
                new H2(say("record.title")),
                box(
                        "record-figures",
                        figure(say("stats.number", record.played()), say("record.played")),
                        figure(say("stats.share", record.named()), say("record.named")),
                        figure(say("record.mean", record.meanWins()), say("record.wins")),
                        figure(say("stats.number", record.bestStreak()), say("record.best"))),
                week,
                withId(linkButton(urlOf(PastPuzzlesView.class), say("daily.past")), "past-puzzles"));
    }

    private static Div figure(String value, String label) {
        return new Div(new Span(value), new Span(label));
    }

    private static Component day(DailyRecord.Day day) {
        Optional<DayResult> played = day.result();
        Span mark = new Span(played.isPresent() ? String.valueOf(played.get().wins()) : day.hasCome() ? "+" : "");
        mark.setClassName("wins");
        mark.setClassName("named", played.filter(DayResult::named).isPresent());
        mark.setClassName("late", played.filter(DayResult::late).isPresent());
        mark.setClassName("open", played.isEmpty());
        Span weekday = new Span(PuzzleWords.weekday(day.date(), TextStyle.SHORT_STANDALONE));
        if (!day.hasCome()) {
            return new Span(weekday, mark);
        }
        Anchor link = new Anchor(PuzzleAddress.of(day.date()), weekday, mark);
        link.setAriaLabel(
                PuzzleWords.weekday(day.date(), TextStyle.FULL_STANDALONE) + ": " + PuzzleWords.result(played));
        return link;
    }
}
