package rpsls.board;

import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.write;
import static rpsls.ui.Words.isolated;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Span;
import java.util.Optional;
import rpsls.match.Snapshot;
import rpsls.rules.Format;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Seat;
import rpsls.rules.Weapon;

/** Who won and why. It is the live region, so it also holds both weapons and the score for screen readers. */
final class Verdict extends Div {

    private final H2 headline = new H2();
    private final RuleSentence sentence = new RuleSentence();
    private final Span summary = styled(new Span(), "visually-hidden");

    private boolean tellsGoal = true;

    Verdict() {
        setId("result");
        getElement()
                .setAttribute("role", "status")
                .setAttribute("aria-live", "polite")
                .setAttribute("aria-atomic", "true")
                .setAttribute("tabindex", "-1");
        add(headline, sentence, summary);
    }

    void show(Snapshot snapshot, SideNames names, Optional<Weapon> faceUp) {
        if (snapshot.locked() != null) {
            write(headline, say("board.waiting", isolated(names.right())));
            sentence.showLocked(faceUp);
            write(summary, "");
            return;
        }
        write(headline, headline(snapshot, names));
        snapshot.lastRound().ifPresentOrElse(sentence::show, () -> sentence.show(goal(snapshot)));
        write(summary, snapshot.lastRound().isEmpty() ? "" : summary(snapshot, names));
    }

    void leaveOutGoal() {
        tellsGoal = false;
    }

    void showWords(String main, String under) {
        write(headline, main);
        sentence.show(under);
    }

    /** Over ten rounds, the count between the scores says enough. */
    private String goal(Snapshot snapshot) {
        return !tellsGoal || snapshot.status().isOver() || snapshot.format() == Format.TEN_ROUNDS
                ? ""
                : say("board.goal." + snapshot.format().slug());
    }

    static String headline(Snapshot snapshot, SideNames names) {
        if (snapshot.status().isOver() && snapshot.format() == Format.FIVE_IN_A_ROW) {
            return ResultWords.fiveInARow(snapshot);
        }
        if (snapshot.status().isOver()) {
            boolean counts =
                    snapshot.format() == Format.ENDLESS && snapshot.score().rounds() > 0;
            return snapshot.result()
                    .map(result -> winner("match", result, snapshot, names))
                    .orElseGet(() -> counts ? say("match.so-far", GameWords.score(snapshot)) : say("match.abandoned"));
        }
        return snapshot.lastRound()
                .map(round -> winner("round", round.outcome(snapshot.seat()), snapshot, names))
                .orElseGet(() -> say(snapshot.watching() ? "board.before" : "board.choose"));
    }

    private static String winner(String of, Outcome outcome, Snapshot snapshot, SideNames names) {
        return switch (outcome) {
            case WIN -> snapshot.watching() ? say(of + ".won-by", isolated(names.left())) : say(of + ".win");
            case DRAW -> say(of + ".draw");
            case LOSS -> say(of + ".won-by", isolated(names.right()));
        };
    }

    /** It names the round, so that the same result twice running is a change, and is read out again. */
    private static String summary(Snapshot snapshot, SideNames names) {
        Round round = snapshot.lastRound().orElseThrow();
        Seat seat = snapshot.seat();
        return say(
                "board.summary",
                snapshot.score().rounds(),
                isolated(names.left()),
                GameWords.name(round.weapon(seat)),
                snapshot.score().wins(seat),
                isolated(names.right()),
                GameWords.name(round.weapon(seat.other())),
                snapshot.score().wins(seat.other()));
    }
}
