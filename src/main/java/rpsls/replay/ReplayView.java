package rpsls.replay;

import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import java.util.Optional;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.board.ReplayPage;
import rpsls.match.MatchId;
import rpsls.player.PlayerId;
import rpsls.shell.MainLayout;
import rpsls.ui.MessagePanel;
import rpsls.ui.Routes;

/** A match to watch again. Anyone with the link sees its revealed rounds, and the names in a duel. */
@Route(value = "matches/:id", layout = MainLayout.class)
public final class ReplayView extends Div implements ReplayPage, BeforeEnterObserver, HasDynamicTitle {

    private final PlayerId viewer;
    private final Replays replays;

    ReplayView(PlayerId viewer, Replays replays) {
        this.viewer = viewer;
        this.replays = replays;
        addClassName("fills");
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        Optional<Replay> replay = replays.find(MatchId.in(Routes.idIn(event.getRouteParameters())), viewer);
        removeAll();
        add(replay.<Div>map(ReplayPlayer::new)
                .orElseGet(() -> new MessagePanel(
                        LineAwesomeIcon.FILM_SOLID,
                        say("replay.unknown.title"),
                        say("replay.unknown.text"),
                        MessagePanel.playLink())));
    }

    @Override
    public String getPageTitle() {
        return say("app.page-title", say("action.replay"));
    }
}
