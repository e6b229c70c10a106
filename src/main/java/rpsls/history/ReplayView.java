package rpsls.history;

import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import java.util.Optional;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.match.Matches;
import rpsls.player.PlayerId;
import rpsls.ui.Frame;
import rpsls.ui.Message;

/** A match to watch again. Anyone with the link sees its revealed rounds, and the names in a duel. */
@Route(value = "matches/:id", layout = Frame.class)
public final class ReplayView extends Div implements BeforeEnterObserver, HasDynamicTitle {

    private final PlayerId viewer;
    private final Replay.Finder replays;

    ReplayView(PlayerId viewer, Replay.Finder replays) {
        this.viewer = viewer;
        this.replays = replays;
        addClassName("fills");
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        Optional<Replay> replay =
                replays.find(Matches.idIn(event.getRouteParameters().get("id").orElseThrow()), viewer);
        removeAll();
        add(replay.<Div>map(ReplayPlayer::new)
                .orElseGet(() -> new Message(
                        LineAwesomeIcon.FILM_SOLID,
                        say("replay.unknown.title"),
                        say("replay.unknown.text"),
                        Message.playLink())));
    }

    @Override
    public String getPageTitle() {
        return say("app.page-title", say("action.replay"));
    }
}
