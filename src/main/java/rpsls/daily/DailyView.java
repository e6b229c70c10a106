package rpsls.daily;

import static rpsls.ui.Lifecycle.onReturnToTab;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.Route;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;
import org.vaadin.lineawesome.LineAwesomeIconUrl;
import rpsls.match.MatchId;
import rpsls.match.Throw;
import rpsls.player.PlayerId;
import rpsls.shell.MainLayout;
import rpsls.ui.BrowserZone;
import rpsls.ui.Notice;
import rpsls.ui.PublicAddresses;

/** Today's puzzle: fifteen rounds, one guess, and the ending. */
@Route(value = "daily", layout = MainLayout.class)
@Menu(order = 1, title = "nav.daily", icon = LineAwesomeIconUrl.PUZZLE_PIECE_SOLID)
public final class DailyView extends Div implements HasDynamicTitle {
    private final PlayerId player;
    private final Tries tries;
    private final TryReader reader;

    private final DailyBoard board;

    private ZoneId zone = ZoneOffset.UTC;
    private @Nullable DailySnapshot shown;

    DailyView(PlayerId player, Tries tries, TryReader reader, PublicAddresses addresses) {
        this.player = player;
        this.tries = tries;
        this.reader = reader;
        board = new DailyBoard(this::play, this::guess, this::openCurrent, addresses.current());
        addClassNames(DailyBoard.PAGE_CLASSES);
        onReturnToTab(this, this::catchUp);
        BrowserZone.then(own -> {
            zone = own;
            openCurrent();
            add(board.component());
        });
    }

    @Override
    public String getPageTitle() {
        return say("app.page-title", say("opponent.daily"));
    }

    private void play(Throw thrown) {
        tries.play(player, thrown).ifPresent(refusal -> Notice.show(say("solo.caught-up")));
        show(thrown.matchId());
    }

    private void guess(MatchId id, int place) {
        tries.guess(player, id, place);
        show(id);
    }

    /** An ending stays until the player moves on, but a puzzle that was never begun makes way for the new day's. */
    private void catchUp() {
        if (shown != null && shown.board().score().rounds() > 0) {
            show(shown.board().matchId());
        } else if (shown != null) {
            openCurrent();
        }
    }

    private void openCurrent() {
        show(reader.read(player, tries.open(player, zone), zone).orElseThrow());
    }

    private void show(MatchId id) {
        reader.read(player, id, zone).ifPresentOrElse(this::show, this::openCurrent);
    }

    private void show(DailySnapshot daily) {
        if (!daily.equals(shown)) {
            shown = daily;
            board.show(daily);
        }
    }
}
