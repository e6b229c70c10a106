package rpsls.replay;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import java.util.function.IntConsumer;
import rpsls.board.GameWords;
import rpsls.board.RuleSentence;
import rpsls.match.StoredRound;
import rpsls.ui.Pager;
import rpsls.ui.TitledDialog;

/** Every round of a replay, a page at a time, to jump to. */
final class RoundIndex extends TitledDialog {

    static final int PAGE = 20;

    private final Replay replay;
    private final IntConsumer jump;
    private final Div list = box("round-index");
    private final Pager pager = new Pager(say("replay.earlier"), say("replay.later"), this::turn);

    private int first;

    RoundIndex(Replay replay, IntConsumer jump) {
        super(say("replay.all"));
        this.replay = replay;
        this.jump = jump;
        first = (replay.position() - 1) / PAGE * PAGE + 1;
        add(box("stack", list, pager));
        turn(0);
    }

    private void turn(int direction) {
        first += direction * PAGE;
        list.removeAll();
        for (StoredRound round : replay.between(first, first + PAGE - 1)) {
            NativeButton entry =
                    new NativeButton(say("replay.entry", round.number(), RuleSentence.text(round.round())), click -> {
                        close();
                        jump.accept(round.number());
                    });
            entry.add(GameWords.mark(round.round().outcome(replay.seat())));
            list.add(styled(entry, "option"));
        }
        pager.show(first > 1, first + PAGE <= replay.length());
    }
}
