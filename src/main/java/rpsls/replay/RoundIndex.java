package rpsls.replay;

import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import java.util.function.IntConsumer;
import rpsls.board.GameWords;
import rpsls.board.RuleSentence;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.ui.Pager;
import rpsls.ui.TitledDialog;

/** Every round of a replay, a page at a time, to jump to. */
final class RoundIndex extends TitledDialog {
    static final int PAGE = 20;

    private final Replay replay;
    private final Replays replays;
    private final IntConsumer jump;
    private final Div list = box("round-index");
    private final Pager pager = new Pager(say("replay.earlier"), say("replay.later"), this::turn);
    private int first;

    RoundIndex(Replay replay, Replays replays, int onShow, IntConsumer jump) {
        super(say("replay.all"));
        this.replay = replay;
        this.replays = replays;
        this.jump = jump;
        first = (onShow - 1) / PAGE * PAGE + 1;
        add(box("stack", list, pager));
        turn(0);
    }

    private void turn(int direction) {
        first += direction * PAGE;
        list.removeAll();
        int number = first;
        for (Round round : replays.rounds(replay, first, first + PAGE - 1)) {
            list.add(entry(number++, round));
        }
        pager.show(first > 1, first + PAGE <= replay.length());
    }

    private NativeButton entry(int number, Round round) {
        Outcome outcome = round.outcome(replay.end().seat());
        Span mark = styled(new Span(GameWords.name(outcome)), "outcome");
        attribute(mark, "data-outcome", outcome.slug());
        NativeButton entry = new NativeButton(say("replay.entry", number, RuleSentence.text(round)));
        entry.add(mark);
        entry.addClickListener(click -> closeThen(() -> jump.accept(number)));
        return styled(entry, "option");
    }
}
