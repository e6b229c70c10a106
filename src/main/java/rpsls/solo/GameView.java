package rpsls.solo;

import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Components.write;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.Route;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.vaadin.lineawesome.LineAwesomeIconUrl;
import rpsls.board.Board;
import rpsls.board.Face;
import rpsls.board.ForecastPanel;
import rpsls.board.SealLine;
import rpsls.board.SideNames;
import rpsls.match.Snapshot;
import rpsls.match.StoredRound;
import rpsls.match.Throw;
import rpsls.opponent.OpponentKind;
import rpsls.player.PlayerId;
import rpsls.rules.Variant;
import rpsls.shell.FirstScreen;
import rpsls.shell.MainLayout;
import rpsls.shell.Page;
import rpsls.ui.Address;
import rpsls.ui.LightButton;
import rpsls.ui.PublicAddresses;

/** The front page: a match against the computer. It shows what {@link GameState} gives it. */
@Route(value = "", layout = MainLayout.class)
@Menu(order = 0, title = "nav.play", icon = LineAwesomeIconUrl.HAND_ROCK)
@FirstScreen
public final class GameView extends Page<SoloSnapshot> {
    private final GameState game;
    private final SoloEnding ending;
    private final Board board = new Board(this::play);
    private final OpponentTabs opponents = new OpponentTabs(board.guard(), this::takeOn);
    private final Paragraph remark = withId(new Paragraph(), "remark");
    private final SealLine seal = new SealLine();

    // These exist only while they are on show, which keeps a live player small.
    private @Nullable LightButton undo;
    private @Nullable ForecastPanel forecast;

    GameView(PlayerId player, GameState game, Debriefs debriefs, PublicAddresses addresses) {
        super("fills", "solo");
        this.game = game;
        ending = new SoloEnding(player, debriefs, addresses);
        Runnable openOptions = () -> new OptionsDialog(game, addresses.current(), this::act).open();
        board.controls().add(opponents);
        board.remarks().add(remark);
        board.footnote().add(seal, write(new LightButton("options", "", openOptions), say("action.options")));
        add(board);
    }

    @Override
    protected void enter(Address address) {
        AddressSettings asked = new AddressSettings(address.query());
        game.arrive(asked);
        asked.showComplaints();
        if (!address.query().getParameters().isEmpty()) {
            // Parameters apply once. Left in the address, a reload would undo what the player picked since.
            Address.replace("");
        }
    }

    @Override
    protected Optional<SoloSnapshot> upcoming(Address address) {
        return Optional.of(game.upcoming(new AddressSettings(address.query())));
    }

    @Override
    protected void arrive() {
        shown().ifPresent(perhapsBehind -> game.resume());
    }

    @Override
    protected Optional<SoloSnapshot> read() {
        return Optional.of(game.snapshot());
    }

    @Override
    protected void show(SoloSnapshot snapshot) {
        Snapshot match = snapshot.board();
        board.show(
                match,
                SideNames.against(snapshot.opponentsName(), match)
                        .with(Face.of(snapshot.settings().opponent())));
        opponents.show(snapshot.settings().opponent());
        boolean resumed = shown().isEmpty() && snapshot.isUnderWay();
        write(remark, resumed ? say("solo.resumed") : snapshot.remark());
        seal.show(snapshot.seals());
        showUndo(snapshot.undoable().isPresent());
        Optional<StoredRound> onShow =
                snapshot.last().filter(round -> !match.status().isOver());
        showForecast(onShow.filter(StoredRound::hasExpectation).orElse(null), match.variant());
        board.ending().removeAll();
        if (match.status().isOver()) {
            ending.offer(snapshot, board, id -> act(() -> game.startOver(id)), this::takeOn);
        }
    }

    private void play(Throw thrown) {
        act(() -> game.play(thrown));
    }

    private void takeOn(OpponentKind kind) {
        act(() -> game.takeOn(settings -> settings.with(kind)));
    }

    private void showUndo(boolean offered) {
        if (offered && undo == null) {
            undo = board.button("undo", say("action.undo"), id -> act(() -> game.undoLeaving(id)));
            board.remarks().add(styled(undo, "pill", "urgent"));
        } else if (!offered && undo != null) {
            undo.removeFromParent();
            undo = null;
        }
    }

    private void showForecast(@Nullable StoredRound round, Variant variant) {
        if (round != null) {
            if (forecast == null) {
                forecast = new ForecastPanel("forecast");
                board.evidence().add(forecast);
            }
            forecast.show(round, variant);
        } else if (forecast != null) {
            forecast.removeFromParent();
            forecast = null;
        }
    }
}
