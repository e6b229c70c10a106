package rpsls.daily;

import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.router.RouteAlias;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Optional;
import org.vaadin.lineawesome.LineAwesomeIconUrl;
import rpsls.match.MatchId;
import rpsls.player.PlayerId;
import rpsls.shell.MainLayout;
import rpsls.shell.Page;
import rpsls.shell.RecoveryOffer;
import rpsls.ui.BrowserZone;
import rpsls.ui.Notice;
import rpsls.ui.PublicAddresses;
import rpsls.ui.Routes;

/** A day's puzzle: fifteen rounds, one guess, and the ending. */
@Route(value = PuzzleAddress.ROUTE, layout = MainLayout.class)
@RouteAlias(value = PuzzleAddress.ROUTE + "/:id", layout = MainLayout.class)
@Menu(order = 1, title = "nav.daily", icon = LineAwesomeIconUrl.PUZZLE_PIECE_SOLID)
@PageTitle("opponent.daily")
public final class DailyView extends Page<DailySnapshot> {
    private static final int STREAK_WORTH_SAVING = 7;

    private final PlayerId player;
    private final Tries tries;
    private final TryReader reader;
    private final RecoveryOffer recovery;
    private final DailyBoard board;
    private PuzzleAddress address = PuzzleAddress.CURRENT;
    private ZoneId zone = ZoneOffset.UTC;

    /** It is made once, and stays for as long as this page does. */
    private Optional<Component> offer = Optional.empty();

    DailyView(
            PlayerId player,
            Tries tries,
            TryReader reader,
            Circles circles,
            RecoveryOffer recovery,
            PublicAddresses addresses) {
        super(DailyBoard.PAGE_CLASSES);
        this.player = player;
        this.tries = tries;
        this.reader = reader;
        this.recovery = recovery;
        board = new DailyBoard(
                new DailyBoard.Actions(
                        thrown -> act(() ->
                                tries.play(player, thrown).ifPresent(refusal -> Notice.show(say("solo.caught-up")))),
                        (id, place) -> act(() -> tries.guess(player, id, place)),
                        this::openCurrent,
                        () -> CircleView.goTo(circles.create(player, Optional.empty()))),
                addresses.current());
    }

    @Override
    protected void enter(BeforeEnterEvent event) {
        address =
                PuzzleAddress.of(event.getRouteParameters(), event.getLocation().getQueryParameters());
    }

    @Override
    protected void open() {
        BrowserZone.offsetNow(offset -> {
            zone = offset;
            refresh();
        });
    }

    /** An ending stays until the player moves on, but a puzzle that was never begun makes way for the new day's. */
    @Override
    protected Optional<DailySnapshot> read() {
        return shown().flatMap(daily -> reader.read(player, daily.board().matchId(), zone))
                .filter(daily -> daily.board().score().rounds() > 0)
                .or(() -> reader.whyClosed(player, address, zone).isPresent()
                        ? Optional.empty()
                        : reader.read(player, openTry(), zone));
    }

    private MatchId openTry() {
        return address.beat()
                .map(result -> tries.openToBeat(player, zone, result))
                .or(() -> address.parsedDate().map(day -> tries.open(player, zone, day)))
                .orElseGet(() -> tries.open(player, zone));
    }

    @Override
    protected Component whyNot() {
        return PuzzleWords.deadEnd("daily.closed."
                + reader.whyClosed(player, address, zone)
                        .orElse(PuzzleAddress.Closed.UNKNOWN)
                        .slug());
    }

    @Override
    protected void show(DailySnapshot daily) {
        daily.ending().ifPresent(ending -> {
            DailyDot.show(ending.untilNext().isNegative());
            if (offer.isEmpty() && ending.record().streak() >= STREAK_WORTH_SAVING) {
                offer = recovery.makeOnce(player);
            }
        });
        showOnly(board.component());
        board.show(daily, offer);
    }

    private void openCurrent() {
        address = PuzzleAddress.CURRENT;
        Routes.showAddress(PuzzleAddress.ROUTE);
        reopen();
    }
}
