package rpsls.solo;

import static rpsls.ui.Words.say;

import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.router.Route;
import java.util.Optional;
import org.vaadin.lineawesome.LineAwesomeIconUrl;
import rpsls.player.PlayerId;
import rpsls.shell.MainLayout;
import rpsls.shell.Page;
import rpsls.ui.Notice;
import rpsls.ui.PublicAddresses;
import rpsls.ui.Routes;

/** The front page: a match against the computer. It draws what {@link GameState} gives it. */
@Route(value = "", layout = MainLayout.class)
@Menu(order = 0, title = "nav.play", icon = LineAwesomeIconUrl.HAND_ROCK)
public final class GameView extends Page<SoloSnapshot> {
    private final GameState game;
    private final SoloBoard board;

    GameView(PlayerId player, GameState game, Debriefs debriefs, PublicAddresses addresses) {
        super(SoloBoard.PAGE_CLASSES);
        this.game = game;
        board = new SoloBoard(
                player,
                debriefs,
                addresses,
                new SoloBoard.Actions(
                        thrown -> act(() -> game.play(thrown).ifPresent(refusal -> Notice.show(say("solo.caught-up")))),
                        kind -> act(() -> game.takeOn(settings -> settings.with(kind))),
                        id -> act(() -> game.startOver(id)),
                        id -> act(() -> game.undoLeaving(id)),
                        () -> new OptionsDialog(game, addresses, this::act).open()));
        add(board.component());
    }

    @Override
    protected void enter(BeforeEnterEvent event) {
        QueryParameters query = event.getLocation().getQueryParameters();
        AddressSettings asked = new AddressSettings(query);
        if (!asked.toBeat().map(game::tryToBeat).orElse(false)) {
            if (asked.asksForAnything()) {
                game.takeOn(asked);
            } else {
                game.arrive();
            }
        }
        asked.showComplaints();
        if (!query.getParameters().isEmpty()) {
            // Parameters apply once. Left in the address, a reload would undo what the player picked since.
            Routes.showAddress("");
        }
    }

    @Override
    protected void open() {
        shown().ifPresent(perhapsBehind -> game.resume());
        refresh();
    }

    @Override
    protected Optional<SoloSnapshot> read() {
        return Optional.of(game.snapshot());
    }

    @Override
    protected void show(SoloSnapshot snapshot) {
        board.show(snapshot, shown().isEmpty());
    }
}
