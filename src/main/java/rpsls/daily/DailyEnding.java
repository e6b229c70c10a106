package rpsls.daily;

import static rpsls.ui.Components.box;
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
import rpsls.opponent.habit.TwoPart;
import rpsls.ui.CopyableText;
import rpsls.ui.LightButton;
import rpsls.ui.PublicAddress;

/** What follows the guess: the figures, the player's circles, the text to share, their record, and what comes next. */
final class DailyEnding extends Div {
    /**
     * The parts of an ending that others make.
     *
     * @param invitation shown to a player who is in no circle
     */
    record Cards(Optional<Component> circles, Component invitation, Optional<Component> recovery) {}

    DailyEnding(DailySnapshot daily, Cards cards, PublicAddress address, Runnable openCurrent) {
        addClassNames("stack", "daily-ending");
        DailySnapshot.Ending ending = daily.ending().orElseThrow();
        if (ending.habit() instanceof TwoPart) {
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
            add(styled(guarded(new LightButton("next-puzzle", say("daily.play"), openCurrent)), "primary"));
        }
        cards.circles().ifPresent(this::add);
        cards.recovery().ifPresent(this::add);
        add(new CopyableText("share-text", PuzzleWords.toShare(daily, ending.named(), address)));
        add(new RecordPanel(ending.record()));
        if (!wait.isNegative()) {
            add(withId(muted(say("daily.next", wait.toHours(), wait.toMinutesPart())), "next-puzzle-in"));
        }
        if (cards.circles().isEmpty()) {
            add(cards.invitation());
        }
    }
}
