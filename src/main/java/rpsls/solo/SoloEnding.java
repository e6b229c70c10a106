package rpsls.solo;

import static rpsls.ui.Parts.box;
import static rpsls.ui.Parts.styled;
import static rpsls.ui.Parts.withId;
import static rpsls.ui.Parts.write;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import java.util.EnumMap;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import rpsls.opponent.OpponentKind;
import rpsls.ui.Board;

/** What a finished solo match offers: its luck figure, another go, and the other opponents. */
final class SoloEnding {

    private final Paragraph luck = withId(new Paragraph(), "luck");
    private final Map<OpponentKind, Button> challenges = new EnumMap<>(OpponentKind.class);

    SoloEnding(Board board, Consumer<String> playAgain, Consumer<OpponentKind> challenge) {
        Div others = box("others");
        for (OpponentKind kind : OpponentKind.values()) {
            Button button = board.button(
                    "try-" + kind.slug(), say("opponent." + kind.slug() + ".try"), matchId -> challenge.accept(kind));
            challenges.put(kind, button);
            others.add(button);
        }
        board.remarks().add(luck);
        board.ending().add(styled(board.button("play-again", say("action.play-again"), playAgain), "primary"), others);
    }

    void show(SoloSnapshot snapshot) {
        OptionalDouble chance = snapshot.luck();
        write(luck, chance.isPresent() ? say("solo.luck", rounded(chance.getAsDouble())) : "");
        challenges.forEach(
                (kind, button) -> button.setVisible(kind != snapshot.settings().opponent()));
    }

    /** To a hundredth of a per cent, unless that would make the possible look impossible or certain. */
    private static double rounded(double chance) {
        long hundredths = Math.round(chance * 10_000);
        return hundredths == 0 || hundredths == 10_000 ? chance : hundredths / 10_000.0;
    }
}
