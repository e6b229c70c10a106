package rpsls.solo;

import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Components.write;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Paragraph;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rpsls.board.Board;
import rpsls.board.SealLine;
import rpsls.match.MatchId;
import rpsls.match.StoredRound;
import rpsls.match.Throw;
import rpsls.opponent.OpponentKind;
import rpsls.player.PlayerId;
import rpsls.rules.Variant;
import rpsls.ui.LightButton;
import rpsls.ui.PublicAddresses;

/** The board with what solo play adds to it. */
final class SoloBoard {
    static final String[] PAGE_CLASSES = {"fills", "solo"};

    /** What a player can ask for. An id is that of the match on show. */
    record Actions(
            Consumer<Throw> play,
            Consumer<OpponentKind> takeOn,
            Consumer<MatchId> startOver,
            Consumer<MatchId> undo,
            Runnable openOptions) {
        static final Actions NONE = new Actions(thrown -> {}, kind -> {}, id -> {}, id -> {}, () -> {});
    }

    private final Board board;
    private final OpponentTabs opponents;
    private final Paragraph remark = withId(new Paragraph(), "remark");
    private final Consumer<MatchId> onUndo;
    private final SealLine seal = new SealLine();
    private final SoloEnding ending;

    // These exist only while they are on show, which keeps a live player small.
    private @Nullable LightButton undo;
    private @Nullable ForecastPanel forecast;

    SoloBoard(PlayerId player, Debriefs debriefs, PublicAddresses addresses, Actions actions) {
        board = new Board(actions.play());
        opponents = new OpponentTabs(board.guard(), actions.takeOn());
        onUndo = actions.undo();
        ending = new SoloEnding(player, board, debriefs, addresses, actions);
        board.controls().add(opponents);
        board.remarks().add(remark);
        board.footnote().add(seal, new LightButton("options", say("action.options")).onClick(actions.openOptions()));
    }

    Board component() {
        return board;
    }

    /** @param onArrival whether the player has just opened the page */
    void show(SoloSnapshot snapshot, boolean onArrival) {
        board.show(
                snapshot.board(),
                SoloSnapshot.names(snapshot.board(), snapshot.settings().opponent()));
        opponents.show(snapshot.settings().opponent());
        write(
                remark,
                onArrival && snapshot.isUnderWay()
                        ? say("solo.resumed", snapshot.board().openRound())
                        : snapshot.remark());
        showUndo(snapshot.undoable().isPresent());
        seal.show(snapshot.seals());
        showForecast(
                snapshot.last().filter(ForecastPanel::hasSomethingFor).orElse(null),
                snapshot.board().variant());
        ending.show(snapshot);
    }

    private void showUndo(boolean offered) {
        if (offered && undo == null) {
            undo = styled(board.button("undo", say("action.undo"), onUndo), "pill", "urgent");
            board.remarks().add(undo);
        } else if (!offered && undo != null) {
            undo.removeFromParent();
            undo = null;
        }
    }

    private void showForecast(@Nullable StoredRound round, Variant variant) {
        if (round != null) {
            if (forecast == null) {
                forecast = new ForecastPanel();
                board.evidence().add(forecast);
            }
            forecast.show(round, variant);
        } else if (forecast != null) {
            forecast.removeFromParent();
            forecast = null;
        }
    }
}
