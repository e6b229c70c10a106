package rpsls.daily;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.router.RouteAlias;
import java.time.ZoneId;
import java.util.Optional;
import org.vaadin.lineawesome.LineAwesomeIconUrl;
import rpsls.daily.PuzzleAddress.Closed;
import rpsls.match.MatchId;
import rpsls.match.Throw;
import rpsls.player.PlayerId;
import rpsls.rules.Refusal;
import rpsls.shell.FirstScreen;
import rpsls.shell.MainLayout;
import rpsls.shell.Page;
import rpsls.shell.RecoveryOffer;
import rpsls.ui.Address;
import rpsls.ui.BrowserZone;
import rpsls.ui.PublicAddress;
import rpsls.ui.PublicAddresses;

/** A day's puzzle: fifteen rounds, one guess, and the ending. */
@Route(value = PuzzleAddress.ROUTE, layout = MainLayout.class)
@RouteAlias(value = PuzzleAddress.ROUTE + "/:id", layout = MainLayout.class)
@Menu(order = 1, title = "nav.daily", icon = LineAwesomeIconUrl.PUZZLE_PIECE_SOLID)
@PageTitle("opponent.daily")
@FirstScreen
public final class DailyView extends Page<DailySnapshot> {
    private static final int STREAK_WORTH_SAVING = 7;

    private final PlayerId player;
    private final Tries tries;
    private final TryReader reader;
    private final RecoveryOffer recovery;
    private final CircleCards circles;
    private final PublicAddress site;
    private final DailyBoard board = new DailyBoard(new DailyBoard.Actions(this::play, this::guess));
    private PuzzleAddress address = PuzzleAddress.CURRENT;

    /** The try that arriving has opened. There is none if the address leads to no puzzle. */
    private Optional<MatchId> opened = Optional.empty();

    /** The offer of a recovery link, which a player gets once. It stays for as long as this page does. */
    private Optional<Component> offer = Optional.empty();

    DailyView(
            PlayerId player,
            Tries tries,
            TryReader reader,
            CircleCards circles,
            RecoveryOffer recovery,
            PublicAddresses addresses) {
        super("fills", "daily");
        this.player = player;
        this.tries = tries;
        this.reader = reader;
        this.recovery = recovery;
        this.circles = circles;
        site = addresses.current();
        board.footnote().add(circles.link());
    }

    @Override
    protected void enter(Address asked) {
        address = PuzzleAddress.in(asked);
    }

    @Override
    protected Optional<DailySnapshot> upcoming(Address asked) {
        return reader.upcoming(player, PuzzleAddress.in(asked));
    }

    /** Opens the player's try. A begun one stays on show, but one that was never begun makes way for a new day's. */
    @Override
    protected void arrive() {
        ZoneId zone = BrowserZone.offset();
        if (shown().isEmpty() || opened.filter(reader::isBegun).isEmpty()) {
            opened =
                    reader.whyClosed(player, address, zone).isPresent() ? Optional.empty() : Optional.of(openTry(zone));
        }
        offerRecovery();
    }

    @Override
    protected Optional<DailySnapshot> read() {
        return opened.flatMap(id -> reader.read(player, id, BrowserZone.offset()));
    }

    private MatchId openTry(ZoneId zone) {
        return address.beat()
                .map(result -> tries.openToBeat(player, zone, result))
                .or(() -> address.parsedDate().map(day -> tries.open(player, zone, day)))
                .orElseGet(() -> tries.open(player, zone));
    }

    @Override
    protected Component whyNot() {
        Closed reason = reader.whyClosed(player, address, BrowserZone.offset()).orElse(Closed.UNKNOWN);
        return PuzzleWords.deadEnd("daily.closed." + reason.slug());
    }

    @Override
    protected void show(DailySnapshot daily) {
        daily.ending()
                .filter(ending -> isAttached())
                .ifPresent(ending -> DailyDot.show(ending.untilNext().isNegative()));
        showOnly(board);
        board.show(daily, daily.ending().map(ending -> endingOf(daily)));
    }

    private DailyEnding endingOf(DailySnapshot daily) {
        DailyEnding.Cards cards =
                new DailyEnding.Cards(circles.resultsOn(daily.day(), player), circles.invitation(player), offer);
        return new DailyEnding(daily, cards, site, this::openCurrent);
    }

    /** A refused throw may have been for a try that has given way to another, so the page then arrives afresh. */
    private void play(Throw thrown) {
        act(() -> {
            Optional<Refusal> refusal = tries.play(player, thrown);
            refusal.ifPresent(reason -> arrive());
            return refusal;
        });
    }

    /** A guess ends the try, so what follows is as if the player had come back to it. */
    private void guess(MatchId id, int choice) {
        act(() -> {
            Optional<Refusal> refusal = tries.guess(player, id, choice);
            arrive();
            return refusal;
        });
    }

    private void offerRecovery() {
        int streak = opened.map(id -> reader.streakShownBy(id, player, BrowserZone.offset()))
                .orElse(0);
        if (offer.isEmpty() && streak >= STREAK_WORTH_SAVING) {
            offer = recovery.makeOnce(player);
        }
    }

    private void openCurrent() {
        address = PuzzleAddress.CURRENT;
        Address.replace(PuzzleAddress.ROUTE);
        reopen();
    }
}
