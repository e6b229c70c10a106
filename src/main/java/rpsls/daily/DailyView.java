package rpsls.daily;

import static rpsls.ui.Lifecycle.whileAttached;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.router.RouteAlias;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneId;
import java.time.ZonedDateTime;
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
import rpsls.ui.Polls;
import rpsls.ui.PublicAddresses;

/** A day's puzzle: the board, and under a finished one the record and the circles. */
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
    private final Clock clock;
    private final DailyBoard board;
    private PuzzleAddress address = PuzzleAddress.CURRENT;

    /** The try that arriving has opened. There is none if the address leads to no puzzle. */
    private Optional<MatchId> opened = Optional.empty();

    /** The offer of a recovery link, which a player gets once. It stays for as long as this page does. */
    private Optional<Component> offer = Optional.empty();

    private Optional<DailyEnding> under = Optional.empty();

    DailyView(
            PlayerId player,
            Tries tries,
            TryReader reader,
            CircleCards circles,
            RecoveryOffer recovery,
            PublicAddresses addresses,
            Clock clock) {
        super("fills", "daily");
        this.player = player;
        this.tries = tries;
        this.reader = reader;
        this.recovery = recovery;
        this.circles = circles;
        this.clock = clock;
        board = new DailyBoard(new DailyBoard.Actions(this::play, this::openCurrent), addresses.current());
        board.controls().add(circles.link());
        whileAttached(this, ui -> Polls.every(ui, Duration.ofMinutes(1), () -> act(this::followTheDay)));
    }

    @Override
    protected void enter(Address asked) {
        address = PuzzleAddress.in(asked);
    }

    @Override
    protected Optional<DailySnapshot> upcoming(Address asked) {
        return reader.upcoming(player, PuzzleAddress.in(asked));
    }

    /** Opens the player's try. A finished one stays on show, but any other makes way for a new day's. */
    @Override
    protected void arrive() {
        ZoneId zone = BrowserZone.offset();
        if (shown().isEmpty() || opened.filter(reader::isFinished).isEmpty()) {
            opened =
                    reader.whyClosed(player, address, zone).isPresent() ? Optional.empty() : Optional.of(openTry(zone));
        }
        offerRecovery();
        // Circles and the offer are in no snapshot, so they would otherwise stay as they were.
        shown().ifPresent(this::showUnder);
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
        if (daily.ending().isPresent() && isAttached()) {
            DailyDot.show(daily.untilNext().isEmpty());
        }
        showOnly(board);
        if (shown().filter(daily::differsOnlyInMinutesLeft).isEmpty()) {
            board.show(daily);
            showUnder(daily);
        }
        under.ifPresent(ending -> ending.showWait(daily.untilNext()));
    }

    private void showUnder(DailySnapshot daily) {
        under.ifPresent(Component::removeFromParent);
        under = daily.ending().map(ending -> endingOf(daily));
        under.ifPresent(this::add);
    }

    private DailyEnding endingOf(DailySnapshot daily) {
        Component card = circles.resultsOn(daily.day(), player).orElseGet(() -> circles.invitation(player));
        return new DailyEnding(daily, new DailyEnding.Cards(card, offer));
    }

    /** Arrives afresh if the try on show has run out of time while its tab stayed in view. */
    private void followTheDay() {
        ZonedDateTime now = clock.instant().atZone(BrowserZone.offset());
        if (shown().filter(daily -> daily.isOvertakenAt(now)).isPresent()) {
            arrive();
        }
    }

    /** A refused throw may have been for a try that has given way to another, so the page then arrives afresh. */
    private void play(Throw thrown) {
        act(() -> {
            followTheDay();
            Optional<Refusal> refusal = opened.equals(Optional.of(thrown.matchId()))
                    ? tries.play(player, BrowserZone.offset(), thrown)
                    : Optional.of(Refusal.STALE);
            refusal.ifPresentOrElse(reason -> arrive(), this::offerRecovery);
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
