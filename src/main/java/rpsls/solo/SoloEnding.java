package rpsls.solo;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Components.write;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import java.util.EnumSet;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import rpsls.board.Board;
import rpsls.board.Sharing;
import rpsls.match.MatchId;
import rpsls.match.Snapshot;
import rpsls.opponent.OpponentKind;
import rpsls.ui.PublicAddresses;

/**
 * What a finished solo match offers: its luck figure, another go, sharing, and the other opponents. Its buttons exist
 * only while they are on show, which keeps a live player small.
 */
final class SoloEnding {

    private final Board board;
    private final PublicAddresses addresses;
    private final Consumer<MatchId> playAgain;
    private final Consumer<OpponentKind> challenge;
    private final Paragraph luck = withId(new Paragraph(), "luck");

    /** The match that the buttons are for, if there are any. */
    private Optional<MatchId> offered = Optional.empty();

    SoloEnding(Board board, PublicAddresses addresses, Consumer<MatchId> playAgain, Consumer<OpponentKind> challenge) {
        this.board = board;
        this.addresses = addresses;
        this.playAgain = playAgain;
        this.challenge = challenge;
        board.remarks().add(luck);
    }

    void show(SoloSnapshot snapshot) {
        Optional<MatchId> finished = Optional.of(snapshot.board())
                .filter(match -> match.status().isOver())
                .map(Snapshot::matchId);
        if (!finished.equals(offered)) {
            offered = finished;
            OptionalDouble chance = snapshot.luck();
            write(luck, chance.isPresent() ? say("solo.luck", rounded(chance.getAsDouble())) : "");
            board.ending().removeAll();
            finished.ifPresent(matchId -> offer(snapshot.board(), snapshot.settings()));
        }
    }

    private void offer(Snapshot match, SoloSettings settings) {
        Sharing sharing = new Sharing(addresses::current);
        sharing.show(match, say("opponent." + settings.opponent().slug()), settings.address());
        Div others = box("others");
        for (OpponentKind kind : EnumSet.complementOf(EnumSet.of(settings.opponent()))) {
            others.add(board.button(
                    "try-" + kind.slug(), say("opponent." + kind.slug() + ".try"), matchId -> challenge.accept(kind)));
        }
        board.ending()
                .add(
                        styled(board.button("play-again", say("action.play-again"), playAgain), "primary"),
                        sharing,
                        others);
    }

    /** To a hundredth of a per cent, unless that would make the possible look impossible or certain. */
    private static double rounded(double chance) {
        long hundredths = Math.round(chance * 10_000);
        return hundredths == 0 || hundredths == 10_000 ? chance : hundredths / 10_000.0;
    }
}
