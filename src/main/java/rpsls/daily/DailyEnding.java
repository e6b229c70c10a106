package rpsls.daily;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.guarded;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Routes.urlOf;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import java.time.Duration;
import rpsls.ui.CopyableText;
import rpsls.ui.LightButton;
import rpsls.ui.PublicAddress;

/** What follows the guess: the figures, the text to share, and when the next puzzle comes. */
final class DailyEnding extends Div {
    DailyEnding(DailySnapshot daily, DailySnapshot.Ending ending, PublicAddress address, Runnable openNext) {
        addClassNames("stack", "daily-ending");
        if (ending.habit().when() != Condition.ALWAYS) {
            add(styled(new Paragraph(say("daily.marked")), "muted"));
        }
        add(box(
                "figures",
                figure("wins", say("daily.wins-of", daily.board().score().hostWins(), Puzzle.ROUNDS), say("stats.won")),
                figure("streak", String.valueOf(ending.streak()), say("daily.streak", ending.streak()))));
        ending.others()
                .ifPresent(others -> add(withId(
                        styled(
                                new Paragraph(say("daily.others", others.players(), others.wins(), others.named())),
                                "muted"),
                        "others")));
        Duration wait = ending.untilNext();
        if (wait.isNegative()) {
            add(styled(
                    guarded(new LightButton("next-puzzle", say("daily.play"))).onClick(openNext), "primary"));
        } else {
            add(withId(
                    styled(new Paragraph(say("daily.next", wait.toHours(), wait.toMinutesPart())), "muted"),
                    "next-puzzle-in"));
        }
        add(new CopyableText(
                "share-text", PuzzleWords.toShare(daily, ending.named(), address.link(urlOf(DailyView.class)))));
    }

    private static Div figure(String id, String value, String label) {
        return box("card", withId(new Span(value), id), new Span(label));
    }
}
