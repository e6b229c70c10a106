package rpsls.daily;

import static rpsls.ui.Words.say;

import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Optional;
import org.vaadin.lineawesome.LineAwesomeIconUrl;
import rpsls.player.PlayerId;
import rpsls.shell.MainLayout;
import rpsls.shell.Page;
import rpsls.ui.BrowserZone;
import rpsls.ui.Notice;
import rpsls.ui.PublicAddresses;

/** Today's puzzle: fifteen rounds, one guess, and the ending. */
@Route(value = "daily", layout = MainLayout.class)
@Menu(order = 1, title = "nav.daily", icon = LineAwesomeIconUrl.PUZZLE_PIECE_SOLID)
@PageTitle("opponent.daily")
public final class DailyView extends Page<DailySnapshot> {
    private final PlayerId player;
    private final Tries tries;
    private final TryReader reader;
    private final DailyBoard board;
    private ZoneId zone = ZoneOffset.UTC;

    DailyView(PlayerId player, Tries tries, TryReader reader, PublicAddresses addresses) {
        super(DailyBoard.PAGE_CLASSES);
        this.player = player;
        this.tries = tries;
        this.reader = reader;
        board = new DailyBoard(
                thrown ->
                        act(() -> tries.play(player, thrown).ifPresent(refusal -> Notice.show(say("solo.caught-up")))),
                (id, place) -> act(() -> tries.guess(player, id, place)),
                this::reopen,
                addresses.current());
    }

    @Override
    protected void open() {
        BrowserZone.then(own -> {
            zone = own;
            refresh();
        });
    }

    /** An ending stays until the player moves on, but a puzzle that was never begun makes way for the new day's. */
    @Override
    protected Optional<DailySnapshot> read() {
        return shown().flatMap(daily -> reader.read(player, daily.board().matchId(), zone))
                .filter(daily -> daily.board().score().rounds() > 0)
                .or(() -> reader.read(player, tries.open(player, zone), zone));
    }

    @Override
    protected void show(DailySnapshot daily) {
        showOnly(board.component());
        board.show(daily);
    }
}
