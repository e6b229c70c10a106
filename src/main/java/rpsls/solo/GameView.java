package rpsls.solo;

import static rpsls.ui.Lifecycle.onReturnToTab;
import static rpsls.ui.Parts.styled;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.router.Route;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.match.Snapshot;
import rpsls.match.SoloSettings;
import rpsls.match.Throw;
import rpsls.rules.Format;
import rpsls.rules.Refusal;
import rpsls.rules.Status;
import rpsls.rules.Variant;
import rpsls.ui.Board;
import rpsls.ui.Frame;
import rpsls.ui.Names;
import rpsls.ui.Notice;
import rpsls.ui.Picker;

/** The front page: a match against the computer. It draws what {@link GameState} gives it. */
@Route(value = "", layout = Frame.class)
public final class GameView extends Div implements BeforeEnterObserver, HasDynamicTitle {

    private final GameState game;
    private final Board board = new Board(this::play);
    private final Picker<Format> format;
    private final Picker<Variant> variant;
    private final Paragraph remark = new Paragraph();

    GameView(GameState game) {
        this.game = game;
        format = new Picker<>("format", List.of(Format.values()), picked -> choose(settings -> settings.with(picked)));
        variant =
                new Picker<>("weapons", List.of(Variant.values()), picked -> choose(settings -> settings.with(picked)));

        Button newMatch =
                styled(board.button("new-match", say("action.new-match"), this::startOver), "pill", "shrinks");
        newMatch.setIcon(LineAwesomeIcon.REDO_ALT_SOLID.create());
        board.controls().add(format, variant, newMatch);
        board.remarks().add(remark);
        board.ending().add(styled(board.button("play-again", say("action.play-again"), this::startOver), "primary"));
        add(board);
        addClassName("fills");

        onReturnToTab(this, () -> choose(UnaryOperator.identity()));
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        QueryParameters query = event.getLocation().getQueryParameters();
        AddressSettings asked = new AddressSettings(query);
        choose(asked);
        askForNextThrow();
        if (!asked.complaints().isEmpty()) {
            Notice.show(String.join(" ", asked.complaints()));
        }
        if (!query.getParameters().isEmpty()) {
            // Parameters apply once. Left in the address, a reload would undo what the player picked since.
            event.getUI().getPage().getHistory().replaceState(null, new Location(""), false);
        }
    }

    @Override
    public String getPageTitle() {
        return say("app.name");
    }

    private void play(Throw thrown) {
        Optional<Refusal> refusal = game.play(thrown);
        show();
        refusal.ifPresentOrElse(reason -> Notice.show(say("solo.caught-up")), Notice::clear);
    }

    private void choose(UnaryOperator<SoloSettings> change) {
        game.choose(change);
        show();
    }

    private void startOver(String matchId) {
        game.startOver(matchId);
        show();
    }

    private void show() {
        SoloSnapshot snapshot = game.snapshot();
        board.show(snapshot.board(), new Names(say("side.you"), say("side.computer")));
        format.show(snapshot.settings().format());
        variant.show(snapshot.settings().variant());
        remark.setText("");
    }

    /** A throw that met an expired session only reloads the page, so the old result must not pass for its answer. */
    private void askForNextThrow() {
        Snapshot resumed = game.snapshot().board();
        if (resumed.status() == Status.PLAYING && resumed.score().rounds() > 0) {
            remark.setText(say("solo.resumed", resumed.score().rounds() + 1));
        }
    }
}
