package rpsls.solo;

import static rpsls.rules.Seat.GUEST;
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
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.router.Route;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.vaadin.lineawesome.LineAwesomeIconUrl;
import rpsls.board.Board;
import rpsls.board.SealLine;
import rpsls.match.MatchId;
import rpsls.match.Snapshot;
import rpsls.match.StoredRound;
import rpsls.match.Throw;
import rpsls.opponent.OpponentKind;
import rpsls.player.PlayerId;
import rpsls.rules.Refusal;
import rpsls.rules.Variant;
import rpsls.shell.MainLayout;
import rpsls.ui.LightButton;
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
    private final Board board = new Board(this::play);
    private final OpponentTabs opponents = new OpponentTabs(this::takeOn);
    private final Paragraph remark = withId(new Paragraph(), "remark");
    private final LightButton undo = styled(board.button("undo", say("action.undo"), this::undo), "pill", "urgent");
    private final SealLine seal = new SealLine();
    private final SoloEnding ending;
    private @Nullable ForecastPanel forecast;

    GameView(PlayerId player, GameState game, Debriefs debriefs, PublicAddresses addresses) {
        this.game = game;
        LightButton options = new LightButton("options", say("action.options"))
                .onClick(() -> new OptionsDialog(game, addresses, this::show).open());
        board.controls().add(opponents);
        board.remarks().add(remark, undo);
        board.footnote().add(seal, styled(options, "pill"));
        ending = new SoloEnding(
                player,
                board,
                debriefs,
                addresses,
                new SoloEnding.Actions(this::startOver, finished -> takeOn(OpponentKind.MIND_READER)));
        add(board);
        addClassNames("fills", "solo");
        onReturnToTab(this, this::catchUp);
        getElement().addEventListener("throw-lost", event -> askForThrow("solo.lost-throw"));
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
        show();
        if (game.snapshot().isUnderWay()) {
            askForThrow("solo.resumed");
        }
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
        if (!board.shows(game.snapshot().board())) {
            show();
        }
    }

    private void show() {
        SoloSnapshot snapshot = game.snapshot();
        board.show(
                snapshot.board(),
                SoloSnapshot.names(snapshot.board(), snapshot.settings().opponent()));
        opponents.show(snapshot.settings().opponent());
        write(remark, snapshot.remark());
        undo.setVisible(snapshot.undoable().isPresent());
        seal.show(snapshot.sealHash(), snapshot.last().flatMap(round -> round.sealOf(GUEST)));
        showForecast(
                snapshot.last().filter(ForecastPanel::hasSomethingFor).orElse(null),
                snapshot.board().variant());
        ending.show(snapshot);
    }

    /** Only those who play the Mind Reader have the panel, which keeps the others small. */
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

    private void askForThrow(String key) {
        Snapshot match = game.snapshot().board();
        if (match.isPlayable()) {
            write(remark, say(key, match.openRound()));
        }
    }
}
