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
import rpsls.match.SoloSettings;
import rpsls.opponent.OpponentKind;
import rpsls.ui.Board;
import rpsls.ui.PublicAddresses;
import rpsls.ui.Sharing;

/** What a finished solo match offers: its luck figure, another go, sharing, and the other opponents. */
final class SoloEnding {

    private final Paragraph luck = withId(new Paragraph(), "luck");
    private final Map<OpponentKind, Button> challenges = new EnumMap<>(OpponentKind.class);

    private final Sharing sharing;

    SoloEnding(Board board, PublicAddresses addresses, Consumer<String> playAgain, Consumer<OpponentKind> challenge) {
        sharing = new Sharing(addresses::current);
        Div others = box("others");
        for (OpponentKind kind : OpponentKind.values()) {
            Button button = board.button(
                    "try-" + kind.slug(), say("opponent." + kind.slug() + ".try"), matchId -> challenge.accept(kind));
            challenges.put(kind, button);
            others.add(button);
        }
        board.remarks().add(luck);
        board.ending()
                .add(
                        styled(board.button("play-again", say("action.play-again"), playAgain), "primary"),
                        sharing,
                        others);
    }

    void show(SoloSnapshot snapshot) {
        if (!snapshot.board().status().isOver()) {
            write(luck, "");
            return;
        }
        SoloSettings settings = snapshot.settings();
        sharing.show(snapshot.board(), say("opponent." + settings.opponent().slug()), Sharing.addressOf(settings));
        OptionalDouble chance = snapshot.luck();
        write(luck, chance.isPresent() ? say("solo.luck", rounded(chance.getAsDouble())) : "");
        challenges.forEach((kind, button) -> button.setVisible(kind != settings.opponent()));
    }

    /** To a hundredth of a per cent, unless that would make the possible look impossible or certain. */
    private static double rounded(double chance) {
        long hundredths = Math.round(chance * 10_000);
        return hundredths == 0 || hundredths == 10_000 ? chance : hundredths / 10_000.0;
    }
}
