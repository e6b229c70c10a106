package rpsls.replay;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.muted;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.isolated;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import java.util.Optional;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.board.ReplayLabels;
import rpsls.board.ReplayPage;
import rpsls.board.ResultWords;
import rpsls.board.RoundStrip;
import rpsls.board.Sharing;
import rpsls.match.Snapshot;
import rpsls.player.PlayerId;
import rpsls.shell.FirstScreen;
import rpsls.shell.MainLayout;
import rpsls.shell.Page;
import rpsls.ui.Address;
import rpsls.ui.MessagePanel;
import rpsls.ui.PublicAddresses;

/** A match's result, and under it the match to watch again. Anyone with the link sees its rounds, and the names in a duel. */
@Route(value = "matches/:id", layout = MainLayout.class)
@PageTitle("action.replay")
@FirstScreen
public final class ReplayView extends Page<Replay> implements ReplayPage {
    private final PlayerId viewer;
    private final Replays replays;
    private final PublicAddresses addresses;
    private Optional<Replay> asked = Optional.empty();

    ReplayView(PlayerId viewer, Replays replays, PublicAddresses addresses) {
        super("result-page");
        this.viewer = viewer;
        this.replays = replays;
        this.addresses = addresses;
    }

    /** It is read once, so that whoever comes back to the tab finds their place, even in a match that has gone on. */
    @Override
    protected void enter(Address address) {
        asked = replays.find(address, viewer);
    }

    @Override
    protected Optional<Replay> read() {
        return asked;
    }

    @Override
    protected Component whyNot() {
        return new MessagePanel(LineAwesomeIcon.FILM_SOLID, "replay.unknown", MessagePanel.playLink());
    }

    @Override
    protected void show(Replay replay) {
        showOnly(resultCard(replay));
        Optional<String> withheld = replay.labels().withheld();
        add(withheld.isPresent() ? withId(muted(withheld.get()), "withheld") : new ReplayPlayer(replay, replays));
    }

    /** What someone who opens the link sees first: the result, and one way to have a go themselves. */
    private Section resultCard(Replay replay) {
        Snapshot match = replay.end();
        ReplayLabels labels = replay.labels();
        RoundStrip strip = new RoundStrip();
        strip.show(match);
        String toShare = match.watching()
                ? say("share.full-stop", labels.headline()) + " " + replay.outcome()
                : ResultWords.own(match, isolated(labels.names().right()));
        Anchor play = withId(styled(linkButton(labels.playAddress(), labels.playLabel()), "primary"), "beat");
        Div actions = box("actions", play, Sharing.button(toShare, match, addresses.current()));
        return withId(new Section(new H2(labels.headline()), muted(replay.outcome()), strip, actions), "result-card");
    }
}
