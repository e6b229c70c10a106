package rpsls.daily;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.guarded;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import java.time.Duration;
import java.util.Optional;
import rpsls.ui.CopyableText;
import rpsls.ui.LightButton;
import rpsls.ui.PublicAddress;

/** What follows the guess: the figures, the player's circles, the text to share, their record, and what comes next. */
final class DailyEnding extends Div {
    DailyEnding(
            DailySnapshot daily,
            DailySnapshot.Ending ending,
            Optional<Component> offer,
            PublicAddress address,
            DailyBoard.Actions actions) {
        addClassNames("stack", "daily-ending");
        if (ending.habit().when() != Condition.ALWAYS) {
            add(styled(new Paragraph(say("daily.marked")), "muted"));
        }
        int streak = ending.record().streak();
        add(box(
                "figures",
                figure("wins", say("daily.wins-of", daily.board().score().hostWins(), Puzzle.ROUNDS), say("stats.won")),
                figure("streak", String.valueOf(streak), say("daily.streak", streak))));
        if (daily.late()) {
            add(withId(styled(new Paragraph(say("daily.late.about", PuzzleWords.date(daily.day()))), "muted"), "late"));
        }
        ending.others()
                .ifPresent(others -> add(withId(
                        styled(
                                new Paragraph(say("daily.others", others.players(), others.wins(), others.named())),
                                "muted"),
                        "others")));
        Duration wait = ending.untilNext();
        if (wait.isNegative()) {
            add(styled(
                    guarded(new LightButton("next-puzzle", say("daily.play"))).onClick(actions.openCurrent()),
                    "primary"));
        }
        if (!ending.circles().isEmpty()) {
            add(withId(CircleRows.onDay(daily.day(), ending.circles()), "circles-today"));
        }
        offer.ifPresent(this::add);
        add(new CopyableText(
                "share-text",
                PuzzleWords.toShare(
                        daily,
                        ending.named(),
                        address.link(PuzzleAddress.toBeat(daily.board().matchId())))));
        add(new RecordPanel(ending.record()));
        if (!wait.isNegative()) {
            add(withId(
                    styled(new Paragraph(say("daily.next", wait.toHours(), wait.toMinutesPart())), "muted"),
                    "next-puzzle-in"));
        }
        if (ending.circles().isEmpty()) {
            add(card(
                    say("circle.invitation.title"),
                    styled(new Paragraph(say("circle.about")), "muted"),
                    guarded(new LightButton("create-circle", say("circle.create")))
                            .onClick(actions.createCircle())));
        }
    }

    private static Div figure(String id, String value, String label) {
        return box("card", withId(new Span(value), id), new Span(label));
    }
}
