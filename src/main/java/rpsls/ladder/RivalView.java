package rpsls.ladder;

import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import java.util.Optional;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.match.MatchId;
import rpsls.match.Throw;
import rpsls.player.PlayerId;
import rpsls.shell.FirstScreen;
import rpsls.shell.MainLayout;
import rpsls.shell.Page;
import rpsls.ui.Address;
import rpsls.ui.Icon;
import rpsls.ui.MessagePanel;
import rpsls.ui.PublicAddresses;

/** A player's latest try at one rival, or why they cannot play it. */
@Route(value = LadderView.ROUTE + "/:id", layout = MainLayout.class)
@PageTitle("opponent.ladder")
@FirstScreen
public final class RivalView extends Page<RivalSnapshot> {
    /** In an address, it asks for a new try in place of a finished one. It applies once, so a reload keeps an ending. */
    private static final String PLAY = "play";

    private final PlayerId player;
    private final Ladder ladder;
    private final LadderReader reader;
    private final RivalBoard board;
    private Optional<Rival> rival = Optional.empty();
    private boolean cameToPlay;

    RivalView(PlayerId player, Ladder ladder, LadderReader reader, PublicAddresses addresses) {
        super("fills", "rival");
        this.player = player;
        this.ladder = ladder;
        this.reader = reader;
        board = new RivalBoard(new RivalBoard.Actions(this::play, this::takeHint, this::tryAgain), addresses.current());
    }

    /** Where a player can throw at a rival straight away. */
    static String addressToPlay(Rival rival, Climb climb) {
        return addressOf(rival) + (climb.hasFinishedATryAt(rival) ? "?" + PLAY : "");
    }

    /** The main button of a page, which leads to a rival. The text under the key takes the rival's name. */
    static Anchor link(String key, Rival rival, Climb climb) {
        Anchor link = linkButton(addressToPlay(rival, climb), say(key, RivalLooks.name(rival)));
        link.addComponentAsFirst(new Icon(RivalLooks.face(rival).icon()));
        return withId(styled(link, "primary"), "next-rival");
    }

    private static String addressOf(Rival rival) {
        return LadderView.ROUTE + "/" + rival.number();
    }

    @Override
    protected void enter(Address address) {
        rival = Rival.numbered(address.id());
        cameToPlay = address.query().getParameters().containsKey(PLAY);
    }

    @Override
    protected Optional<RivalSnapshot> upcoming(Address address) {
        enter(address);
        Climb climb = reader.climbOf(player);
        return read().filter(latest -> !(cameToPlay && latest.isOver()))
                .or(() -> rival.filter(climb::isOpen).map(open -> RivalSnapshot.unbegun(open, climb)));
    }

    @Override
    protected void arrive() {
        if (cameToPlay || read().isEmpty()) {
            rival.ifPresent(asked -> ladder.start(player, asked));
        }
        if (cameToPlay) {
            rival.map(RivalView::addressOf).ifPresent(Address::replace);
            cameToPlay = false;
        }
    }

    @Override
    protected Optional<RivalSnapshot> read() {
        return rival.flatMap(asked -> reader.latest(player, asked));
    }

    @Override
    protected Component whyNot() {
        Climb climb = reader.climbOf(player);
        Rival open = climb.next().orElse(Rival.DRAGON);
        Anchor onward = link("ladder.play", open, climb);
        return rival.map(locked -> new MessagePanel(
                        LineAwesomeIcon.LOCK_SOLID,
                        say("ladder.closed.title", RivalLooks.name(locked)),
                        say("ladder.closed.text", RivalLooks.name(open)),
                        onward))
                .orElseGet(() -> new MessagePanel(LineAwesomeIcon.MOUNTAIN_SOLID, "ladder.unknown", onward));
    }

    @Override
    protected void show(RivalSnapshot snapshot) {
        showOnly(board);
        board.show(snapshot);
    }

    private void play(Throw thrown) {
        act(() -> ladder.play(player, thrown));
    }

    private void takeHint(MatchId id) {
        act(() -> ladder.takeHint(player, id));
    }

    private void tryAgain() {
        act(() -> ladder.start(player, rival.orElseThrow()));
    }
}
