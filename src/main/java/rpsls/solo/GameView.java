package rpsls.solo;

import static rpsls.ui.Lifecycle.onReturnToTab;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.router.Route;
import java.util.Optional;
import org.vaadin.lineawesome.LineAwesomeIconUrl;
import rpsls.match.MatchId;
import rpsls.match.Throw;
import rpsls.opponent.OpponentKind;
import rpsls.player.PlayerId;
import rpsls.rules.Refusal;
import rpsls.shell.MainLayout;
import rpsls.ui.Notice;
import rpsls.ui.PublicAddresses;

/** The front page: a match against the computer. It draws what {@link GameState} gives it. */
@Route(value = "", layout = MainLayout.class)
@Menu(order = 0, title = "nav.play", icon = LineAwesomeIconUrl.HAND_ROCK)
public final class GameView extends Div implements BeforeEnterObserver, HasDynamicTitle {

    /** A throw that meets an ended session only reloads the page. The tab remembers that it was made. */
    private static final String REPORT_LOST_THROW = """
            const {match, rounds} = this.querySelector('#board').dataset;
            if (sessionStorage.rpslsThrown === match + ':' + rounds) this.dispatchEvent(new Event('throw-lost'));
            delete sessionStorage.rpslsThrown""";

    private final GameState game;
    private final SoloBoard board;

    GameView(PlayerId player, GameState game, Debriefs debriefs, PublicAddresses addresses) {
        this.game = game;
        board = new SoloBoard(
                player,
                debriefs,
                addresses,
                new SoloBoard.Actions(
                        this::play,
                        this::takeOn,
                        this::startOver,
                        this::undo,
                        () -> new OptionsDialog(game, addresses, this::show).open()));
        add(board.component());
        addClassNames(SoloBoard.PAGE_CLASSES);
        onReturnToTab(this, this::catchUp);
        getElement()
                .addEventListener(
                        "throw-lost",
                        event -> board.askForThrow(
                                "solo.lost-throw", game.snapshot().board()));
        addAttachListener(attach -> getElement().executeJs(REPORT_LOST_THROW));
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        QueryParameters query = event.getLocation().getQueryParameters();
        AddressSettings asked = new AddressSettings(query);
        if (!asked.toBeat().map(game::tryToBeat).orElse(false)) {
            if (asked.asksForAnything()) {
                game.takeOn(asked);
            } else {
                game.resume();
            }
        }
        board.showOnArrival(game.snapshot());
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

    private void takeOn(OpponentKind kind) {
        game.takeOn(settings -> settings.with(kind));
        show();
    }

    private void startOver(MatchId id) {
        game.startOver(id);
        show();
    }

    private void undo(MatchId id) {
        game.undoLeaving(id);
        show();
    }

    private void catchUp() {
        game.resume();
        if (!board.component().shows(game.snapshot().board())) {
            show();
        }
    }

    private void show() {
        board.show(game.snapshot());
    }
}
