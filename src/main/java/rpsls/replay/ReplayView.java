package rpsls.replay;

import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.router.RouteParameters;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.board.ReplayPage;
import rpsls.player.PlayerId;
import rpsls.shell.MainLayout;
import rpsls.ui.MessagePanel;
import rpsls.ui.PublicAddresses;

/**
 * A match's result, and under it the match to watch again. Anyone with the link sees its revealed rounds, and the names
 * in a duel.
 */
@Route(value = "matches/:id", layout = MainLayout.class)
@PageTitle("action.replay")
public final class ReplayView extends Div implements ReplayPage, BeforeEnterObserver {

    private final PlayerId viewer;
    private final Replays replays;
    private final PublicAddresses addresses;

    ReplayView(PlayerId viewer, Replays replays, PublicAddresses addresses) {
        this.addresses = addresses;
        this.viewer = viewer;
        this.replays = replays;
        addClassName("result-page");
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        open(
                event.getRouteParameters(),
                event.getLocation().getQueryParameters().getQueryString());
    }

    void open(RouteParameters route, String query) {
        removeAll();
        replays.find(route, query, viewer)
                .ifPresentOrElse(
                        this::show,
                        () -> add(new MessagePanel(
                                LineAwesomeIcon.FILM_SOLID,
                                say("replay.unknown.title"),
                                say("replay.unknown.text"),
                                MessagePanel.playLink())));
    }

    private void show(Replay replay) {
        add(new ResultCard(replay.end(), replay.labels(), addresses::current));
        replay.labels()
                .withheld()
                .ifPresentOrElse(
                        reason -> add(withId(styled(new Paragraph(reason), "muted"), "withheld")),
                        () -> add(new ReplayPlayer(replay)));
    }
}
