package rpsls.duel;

import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Lifecycle.onReturnToTab;
import static rpsls.ui.Lifecycle.whileAttached;
import static rpsls.ui.Routes.urlOf;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.router.Route;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.match.MatchChanged;
import rpsls.match.MatchId;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.rules.Refusal;
import rpsls.rules.Status;
import rpsls.shell.LiveUpdates;
import rpsls.shell.MainLayout;
import rpsls.shell.NameField;
import rpsls.ui.MessagePanel;
import rpsls.ui.Notice;
import rpsls.ui.PublicAddress;
import rpsls.ui.PublicAddresses;
import rpsls.ui.Routes;

/** One duel: its invite, and then its board, for its two players and for anyone who watches. */
@Route(value = "duel/:id", layout = MainLayout.class)
public final class DuelView extends Div implements BeforeEnterObserver, HasDynamicTitle {

    private final PlayerId player;
    private final Players players;
    private final Duels duels;
    private final DuelReader reader;
    private final Presence presence;
    private final PublicAddress address;
    private final LiveUpdates updates;
    private final DuelBoard board;

    private MatchId id = new MatchId("");
    private @Nullable DuelSnapshot shown;

    DuelView(
            PlayerId player,
            Players players,
            Duels duels,
            DuelReader reader,
            Presence presence,
            PublicAddresses addresses,
            LiveUpdates updates) {
        this.player = player;
        this.players = players;
        this.duels = duels;
        this.reader = reader;
        this.presence = presence;
        address = addresses.current();
        this.updates = updates;
        board = new DuelBoard(
                new DuelBoard.Actions(
                        thrown -> act(duels.play(player, thrown)),
                        matchId -> act(duels.resign(player, matchId)),
                        matchId -> act(duels.claim(player, matchId)),
                        this::rematch),
                address);
        addClassName("fills");
        whileAttached(this, ui -> {
            subscribe(ui);
            return () -> updates.stop(ui);
        });
        // Apart from subscribing, so that a read that fails cannot leave the subscription behind.
        addAttachListener(attach -> pulse());
        onReturnToTab(this, () -> follow(id));
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        id = MatchId.in(Routes.idIn(event.getRouteParameters()));
        if (isAttached()) {
            follow(id);
        }
    }

    @Override
    public String getPageTitle() {
        return say("app.page-title", say(shown != null && shown.isYourMove() ? "duel.your-move" : "nav.duel"));
    }

    private void follow(MatchId matchId) {
        id = matchId;
        subscribe(UI.getCurrent());
        pulse();
    }

    private void subscribe(UI ui) {
        updates.follow(ui, new MatchChanged(id), this::refresh, Presence.PULSE, this::pulse);
    }

    /** Only the browser's own requests count as being there. A push does not. */
    private void pulse() {
        try {
            refresh();
            if (shown != null && shown.isSettled()) {
                updates.stop(UI.getCurrent());
            } else if (shown != null && !shown.board().watching()) {
                presence.pulse(id, shown.board().seat());
            }
        } catch (DataAccessException outage) {
            presence.missedPulse();
            throw outage;
        }
    }

    private void refresh() {
        if (!isAttached()) {
            return;
        }
        DuelSnapshot duel = reader.read(id, player).orElse(null);
        if (duel == null) {
            showDeadEnd("unknown");
        } else if (duel.lapsed() || duel.board().status() == Status.CANCELLED) {
            showDeadEnd(duel.lapsed() ? "lapsed" : "cancelled");
        } else if (duel.rematch() == DuelSnapshot.Rematch.UNDER_WAY) {
            moveTo(duel.rematchId().orElseThrow());
        } else if (!duel.equals(shown)) {
            show(duel);
        }
    }

    private void show(DuelSnapshot duel) {
        boolean sameMatch = shown != null && shown.board().matchId().equals(id);
        if (duel.board().status() == Status.INVITING && !sameMatch) {
            board.component()
                    .lobby(
                            duel.board().watching()
                                    ? Lobby.forGuest(
                                            duel, new NameField(player, players), () -> act(duels.join(player, id)))
                                    : Lobby.forHost(duel.board(), address, () -> act(duels.cancel(player, id))));
        }
        if (board.component().getParent().isEmpty()) {
            removeAll();
            add(board.component());
        }
        board.show(duel);
        shown = duel;
        UI.getCurrent().getPage().setTitle(getPageTitle());
    }

    private void showDeadEnd(String reason) {
        updates.stop(UI.getCurrent());
        shown = null;
        removeAll();
        add(new MessagePanel(
                LineAwesomeIcon.HOURGLASS_END_SOLID,
                say("invite." + reason + ".title"),
                say("invite." + reason + ".text"),
                styled(linkButton(urlOf(InviteView.class), say("duel.new")), "primary"),
                linkButton(".", say("action.play"))));
    }

    private void rematch(MatchId matchId) {
        if (shown != null && shown.rematchId().isPresent()) {
            moveTo(shown.rematchId().get());
        } else {
            act(duels.rematch(player, matchId));
        }
    }

    /** Replaces the address, so that Back does not lead to a duel that would send the player here again. */
    private void moveTo(MatchId rematchId) {
        UI.getCurrent()
                .getPage()
                .getHistory()
                .replaceState(null, new Location(urlOf(DuelView.class, rematchId)), false);
        follow(rematchId);
    }

    /** After most refusals the fresh board says it all. */
    private void act(Optional<Refusal> refused) {
        pulse();
        Refusal refusal = refused.orElse(null);
        if (refusal == Refusal.NOT_GONE) {
            Notice.show(say("duel.friend-back"));
        } else if (refusal == Refusal.SEAT_NOT_FREE
                && shown != null
                && shown.board().watching()) {
            Notice.show(say("invite.taken"));
        }
    }
}
