package rpsls.board;

import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Components.write;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.HasComponents;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import java.util.OptionalInt;
import rpsls.match.Snapshot;

/** The two score badges, with the round between them. */
final class ScoreLine extends Div {

    private final Span leftName = styled(new Span(), "name");
    private final Span rightName = styled(new Span(), "name");
    private final Span leftScore = badge("your-score");
    private final Span rightScore = badge("opponent-score");
    private final Div right = box("side", rightName, rightScore);
    private final Span progress = styled(new Span(), "progress");

    ScoreLine() {
        addClassName("scores");
        add(box("side", leftName, leftScore), progress, right);
    }

    HasComponents besideOpponent() {
        return right;
    }

    private static Span badge(String id) {
        Span badge = withId(new Span(), id);
        badge.getElement().getThemeList().add("badge");
        return badge;
    }

    void show(Snapshot snapshot, SideNames names) {
        write(leftName, names.left());
        write(rightName, names.right());
        attribute(right, "data-face", names.face().isPresent() ? "" : null);
        write(leftScore, String.valueOf(snapshot.score().wins(snapshot.seat())));
        write(rightScore, String.valueOf(snapshot.score().wins(snapshot.seat().other())));
        showProgress(progress(snapshot));
    }

    void showProgress(String text) {
        write(progress, text);
    }

    private static String progress(Snapshot snapshot) {
        if (snapshot.status().isOver()) {
            return say("board.final");
        }
        int round = snapshot.openRound();
        OptionalInt length = snapshot.format().mostRounds();
        return length.isPresent() ? say("board.round-of", round, length.getAsInt()) : say("board.round", round);
    }
}
