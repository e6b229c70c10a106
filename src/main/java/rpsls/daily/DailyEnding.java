package rpsls.daily;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.figure;
import static rpsls.ui.Components.guarded;
import static rpsls.ui.Components.muted;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import java.time.Duration;
import java.util.Optional;
import rpsls.ui.CopyableText;
import rpsls.ui.LightButton;
import rpsls.ui.PublicAddress;

/** What follows the guess: the figures, the player's circles, the text to share, their record, and what comes next. */
final class DailyEnding extends Div {
    DailyEnding(DailySnapshot daily, Optional<Component> offer, PublicAddress address, DailyBoard.Actions actions) {
        addClassNames("stack", "daily-ending");
        DailySnapshot.Ending ending = daily.ending().orElseThrow();
        if (ending.habit().when() != Condition.ALWAYS) {
            add(muted(say("daily.marked")));
        }
        int days = ending.record().streak();
        Span wins = withId(new Span(say("daily.wins-of", daily.board().score().hostWins(), Puzzle.ROUNDS)), "wins");
        Span streak = withId(new Span(String.valueOf(days)), "streak");
        add(box("figures", figure(wins, say("stats.won")), figure(streak, say("daily.streak", days))));
        if (daily.late()) {
            add(withId(muted(say("daily.late.about", PuzzleWords.date(daily.day()))), "late"));
        }
        ending.others()
                .map(others -> say("daily.others", others.players(), others.wins(), others.named()))
                .ifPresent(line -> add(withId(muted(line), "others")));
        Duration wait = ending.untilNext();
        if (wait.isNegative()) {
            add(styled(guarded(new LightButton("next-puzzle", say("daily.play"), actions.openCurrent())), "primary"));
        }
        if (!ending.circles().isEmpty()) {
            add(withId(CircleRows.onDay(daily.day(), ending.circles()), "circles-today"));
        }
        offer.ifPresent(this::add);
        add(new CopyableText("share-text", PuzzleWords.toShare(daily, ending.named(), address)));
        add(new RecordPanel(ending.record()));
        if (!wait.isNegative()) {
            add(withId(muted(say("daily.next", wait.toHours(), wait.toMinutesPart())), "next-puzzle-in"));
        }
        if (ending.circles().isEmpty()) {
            LightButton create = new LightButton("create-circle", say("circle.create"), actions.createCircle());
            add(card(say("circle.invitation.title"), muted(say("circle.about")), guarded(create)));
        }
    }
}
