package rpsls.ui;

import static rpsls.ui.Parts.styled;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Span;
import rpsls.match.Snapshot;
import rpsls.rules.Round;
import rpsls.rules.Seat;

/** Who won and why. It is the live region, so it also holds both weapons and the score for screen readers. */
final class Verdict extends Div {

    private final H2 headline = new H2();
    private final RuleSentence sentence = new RuleSentence();
    private final Span summary = styled(new Span(), "visually-hidden");

    Verdict() {
        setId("result");
        getElement()
                .setAttribute("role", "status")
                .setAttribute("aria-live", "polite")
                .setAttribute("aria-atomic", "true");
        add(headline, sentence, summary);
    }

    void show(Snapshot snapshot, Names names) {
        headline.setText(headline(snapshot, names));
        snapshot.lastRound()
                .ifPresentOrElse(
                        sentence::show,
                        () -> sentence.show(
                                say("board.goal." + snapshot.format().slug())));
        summary.setText(snapshot.lastRound()
                .map(round -> summary(snapshot, round, names))
                .orElse(""));
    }

    private static String headline(Snapshot snapshot, Names names) {
        if (snapshot.status().isOver()) {
            return snapshot.result()
                    .map(result -> say("match." + result.slug(), names.right()))
                    .orElseGet(() -> say("match.abandoned"));
        }
        return snapshot.lastRound()
                .map(round -> say("round." + round.outcome(snapshot.seat()).slug(), names.right()))
                .orElseGet(() -> say("board.choose"));
    }

    /** It names the round, so that the same result twice running is a change, and is read out again. */
    private static String summary(Snapshot snapshot, Round round, Names names) {
        Seat seat = snapshot.seat();
        return say(
                "board.summary",
                snapshot.score().rounds(),
                names.left(),
                Words.name(round.weapon(seat)),
                snapshot.score().wins(seat),
                names.right(),
                Words.name(round.weapon(seat.other())),
                snapshot.score().wins(seat.other()));
    }
}
