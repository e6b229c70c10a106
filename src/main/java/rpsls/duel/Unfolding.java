package rpsls.duel;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.shared.Registration;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import rpsls.match.Snapshot;
import rpsls.rules.Round;
import rpsls.rules.Score;
import rpsls.rules.Status;
import rpsls.ui.Polls;

/** Plays an answered challenge back to its sender, a round at a time. */
final class Unfolding {

    private static final Duration A_ROUND = Duration.ofMillis(1400);

    private Unfolding() {}

    static Registration start(UI ui, Snapshot end, Consumer<Snapshot> showStep, Runnable showEnd) {
        Iterator<Snapshot> steps = IntStream.rangeClosed(1, end.score().rounds())
                .mapToObj(rounds -> after(rounds, end))
                .iterator();
        showStep.accept(steps.next());
        return Polls.repeat(ui, A_ROUND, () -> {
            boolean more = steps.hasNext();
            if (more) {
                showStep.accept(steps.next());
            } else {
                showEnd.run();
            }
            return more;
        });
    }

    private static Snapshot after(int rounds, Snapshot end) {
        List<Round> played = end.recent().subList(0, rounds);
        Score score = Score.START;
        for (Round round : played) {
            score = score.after(round);
        }
        return new Snapshot(
                end.matchId(),
                end.variant(),
                end.format(),
                Status.PLAYING,
                score,
                end.seat(),
                false,
                played,
                null,
                false);
    }
}
