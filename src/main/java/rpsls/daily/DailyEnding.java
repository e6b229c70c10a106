package rpsls.daily;

import static rpsls.ui.Components.muted;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Components.write;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import java.time.Duration;
import java.util.Optional;

/** What is under a finished puzzle: the player's record, their circles, and the time until the next. */
final class DailyEnding extends Div {
    /**
     * The parts of an ending that others make.
     *
     * @param circles how the player's circles did, or an invitation to make one
     */
    record Cards(Component circles, Optional<Component> recovery) {}

    private final Paragraph wait = withId(muted(""), "next-puzzle-in");

    DailyEnding(DailySnapshot daily, Cards cards) {
        addClassNames("stack", "daily-ending");
        if (daily.late()) {
            add(withId(muted(say("daily.late.about")), "late"));
        }
        add(wait, new RecordPanel(daily.ending().orElseThrow(), daily.late()), cards.circles());
        cards.recovery().ifPresent(this::add);
        showWait(daily.untilNext());
    }

    void showWait(Optional<Duration> untilNext) {
        wait.setVisible(untilNext.isPresent());
        untilNext.ifPresent(left -> write(wait, say("daily.next", left.toHours(), left.toMinutesPart())));
    }
}
