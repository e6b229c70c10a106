package rpsls.solo;

import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Components.write;
import static rpsls.ui.Lifecycle.onReturnToTab;
import static rpsls.ui.Words.say;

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
import rpsls.board.Board;
import rpsls.board.SealLine;
import rpsls.match.MatchId;
import rpsls.match.Snapshot;
import rpsls.match.Throw;
import rpsls.opponent.OpponentKind;
import rpsls.rules.Format;
import rpsls.rules.Refusal;
import rpsls.rules.Status;
import rpsls.rules.Variant;
import rpsls.shell.MainLayout;
import rpsls.ui.LightButton;
import rpsls.ui.Notice;
import rpsls.ui.Picker;
import rpsls.ui.PublicAddresses;

/** The front page: a match against the computer. It draws what {@link GameState} gives it. */
@Route(value = "", layout = MainLayout.class)
public final class GameView extends Div implements BeforeEnterObserver, HasDynamicTitle {

    private final GameState game;
    private final Board board = new Board(this::play);
    private final Picker<OpponentKind> opponent =
            new Picker<>("opponent", List.of(OpponentKind.values()), this::challenge);
    private final Picker<Format> format =
            new Picker<>("format", List.of(Format.values()), picked -> choose(settings -> settings.with(picked)));
    private final Picker<Variant> variant =
            new Picker<>("weapons", List.of(Variant.values()), picked -> choose(settings -> settings.with(picked)));
    private final Paragraph remark = withId(new Paragraph(), "remark");
    private final LightButton giveUp = styled(board.button("give-up", say("action.give-up"), this::giveUp), "link");
    private final SealLine seal = new SealLine();
    private final SoloEnding ending;

    GameView(GameState game, PublicAddresses addresses) {
        this.game = game;
        LightButton newMatch = board.button("new-match", say("action.new-match"), this::startOver);
        board.controls()
                .add(
                        opponent,
                        format,
                        variant,
                        styled(newMatch.withIcon(LineAwesomeIcon.REDO_ALT_SOLID), "pill", "shrinks"));
        board.remarks().add(remark, giveUp);
        board.footnote().add(seal);
        ending = new SoloEnding(board, addresses, this::startOver, this::challenge);
        add(board);
        addClassName("fills");
        onReturnToTab(this, this::catchUp);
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

    private void challenge(OpponentKind kind) {
        choose(settings -> settings.with(kind));
    }

    private void choose(UnaryOperator<SoloSettings> change) {
        showNewMatch(game.choose(change));
    }

    private void startOver(MatchId matchId) {
        showNewMatch(game.startOver(matchId));
    }

    private void giveUp(MatchId matchId) {
        game.giveUp(matchId);
        show();
    }

    private void catchUp() {
        game.resume();
        if (!board.shows(game.snapshot().board())) {
            show();
        }
    }

    private void showNewMatch(Optional<String> givenUp) {
        show();
        givenUp.ifPresent(secret -> write(remark, say("habit.given-up", say(secret))));
    }

    private void show() {
        SoloSnapshot snapshot = game.snapshot();
        SoloSettings settings = snapshot.settings();
        board.show(snapshot.board(), SoloSnapshot.names(snapshot.board()));
        opponent.show(settings.opponent());
        format.show(settings.format());
        variant.show(settings.variant());
        write(remark, snapshot.remark());
        giveUp.setVisible(snapshot.hasSecret() && isUnderWay(snapshot.board()));
        seal.show(snapshot.sealHash(), snapshot.opened());
        ending.show(snapshot);
    }

    /** A throw that met an expired session only reloads the page, so the old result must not pass for its answer. */
    private void askForNextThrow() {
        Snapshot resumed = game.snapshot().board();
        if (isUnderWay(resumed)) {
            write(remark, say("solo.resumed", resumed.openRound()));
        }
    }

    private static boolean isUnderWay(Snapshot match) {
        return match.status() == Status.PLAYING && match.score().rounds() > 0;
    }
}
