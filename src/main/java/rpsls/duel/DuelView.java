package rpsls.duel;

import static java.util.Objects.requireNonNull;
import static rpsls.ui.Lifecycle.onReturnToTab;
import static rpsls.ui.Lifecycle.whileAttached;
import static rpsls.ui.Routes.urlOf;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.BeforeLeaveEvent;
import com.vaadin.flow.router.BeforeLeaveObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.shared.Registration;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rpsls.match.MatchChanged;
import rpsls.match.MatchId;
import rpsls.match.Throw;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.rules.Refusal;
import rpsls.shell.LiveUpdates;
import rpsls.shell.MainLayout;
import rpsls.shell.NameField;
import rpsls.shell.RulesView;
import rpsls.ui.Lifecycle;
import rpsls.ui.Notice;
import rpsls.ui.PublicAddress;
import rpsls.ui.PublicAddresses;
import rpsls.ui.Routes;

/** One duel: its invite, and then its board, for its two players and for anyone who watches. */
@Route(value = "duel/:id", layout = MainLayout.class)
public final class DuelView extends Div implements BeforeEnterObserver, BeforeLeaveObserver, HasDynamicTitle {

    private final PlayerId player;
    private final Players players;
    private final Invites invites;
    private final Duels duels;
    private final DuelReader reader;
    private final Outages outages;
    private final DuelPulse pulse;
    private final PublicAddress address;
    private final LiveUpdates updates;
    private final DuelBoard board;

    private MatchId id = new MatchId("");
    private @Nullable DuelSnapshot shown;
    private @Nullable Registration unfolding;

    DuelView(
            PlayerId player,
            Players players,
            Invites invites,
            Duels duels,
            DuelReader reader,
            Outages outages,
            DuelPulse pulse,
            PublicAddresses addresses,
            LiveUpdates updates) {
        this.player = player;
        this.players = players;
        this.invites = invites;
        this.duels = duels;
        this.reader = reader;
        this.outages = outages;
        this.pulse = pulse;
        this.updates = updates;
        address = addresses.current();
        board = new DuelBoard(new DuelBoard.Actions(this::play, this::act, this::challengeBack), address);
        addClassNames(DuelBoard.PAGE_CLASSES);
        whileAttached(this, ui -> () -> {
            updates.stop(ui);
            stopUnfolding();
        });
        addAttachListener(attach -> open(id));
        onReturnToTab(this, () -> open(id));
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        id = MatchId.in(Routes.idIn(event.getRouteParameters()));
        if (isAttached()) {
            stopUnfolding();
            open(id);
        }
    }

    @Override
    public void beforeLeave(BeforeLeaveEvent event) {
        if (shown != null && shown.isLive() && event.getNavigationTarget() == RulesView.class) {
            pulse.goOnWhile(event.getUI(), shown, RulesView.class);
        }
    }

    @Override
    public String getPageTitle() {
        return say("app.page-title", say("nav.duel"));
    }

    private void open(MatchId matchId) {
        listenTo(matchId);
        request(Optional::empty);
    }

    private void listenTo(MatchId matchId) {
        id = matchId;
        updates.listen(UI.getCurrent(), new MatchChanged(id), () -> outages.watch(() -> refresh(false)));
    }

    private void play(Throw thrown) {
        boolean ahead = shown != null && shown.stage() == DuelSnapshot.Stage.BEING_MADE;
        request(() -> ahead ? invites.throwAhead(player, thrown) : duels.play(player, thrown));
    }

    private void act(MatchId matchId, DuelAction action) {
        request(() -> duels.act(player, matchId, action));
    }

    private void challengeBack() {
        MatchId next = invites.challenge(player, requireNonNull(shown).board().variant());
        UI.getCurrent().navigate(urlOf(DuelView.class, next));
    }

    /**
     * Carries out something that the player has done, and shows how things stand. After most refusals that says it all.
     */
    private void request(Supplier<Optional<Refusal>> change) {
        outages.watch(() -> {
            Refusal refusal = change.get().orElse(null);
            refresh(true);
            onPulse();
            updates.favour(UI.getCurrent());
            if (refusal == Refusal.NOT_GONE) {
                Notice.show(say("duel.claim-refused"));
            } else if (refusal == Refusal.SEAT_NOT_FREE
                    && shown != null
                    && shown.board().watching()) {
                Notice.show(say("invite.taken"));
            }
        });
    }

    private void onPulse() {
        if (pulse.isReadDue() && shown != null) {
            refresh(false);
        }
        if (shown != null && unfolding == null) {
            pulse.beat(shown);
            draw(shown);
        }
    }

    /** An ending counts as seen only if the player is looking, which is not known when it comes unasked. */
    private void refresh(boolean looking) {
        if (!isAttached() || unfolding != null) {
            return;
        }
        pulse.reading();
        DuelSnapshot duel = reader.latest(id, player).orElse(null);
        String deadEnd = duel == null ? "unknown" : Lobby.deadEnd(duel).orElse(null);
        if (duel == null || deadEnd != null) {
            showDeadEnd(requireNonNull(deadEnd));
        } else if (!duel.id().equals(id)) {
            // Replaces the address, so that Back does not lead to a duel that would send the player here again.
            UI.getCurrent()
                    .getPage()
                    .getHistory()
                    .replaceState(null, new Location(urlOf(DuelView.class, duel.id())), false);
            listenTo(duel.id());
            refresh(looking);
        } else {
            pulse.read(duel);
            show(duel, looking);
        }
    }

    private void show(DuelSnapshot duel, boolean looking) {
        if (board.component().getParent().isEmpty()) {
            removeAll();
            add(board.component());
        }
        if (duel.newEnding() && !looking) {
            Lifecycle.returnIfVisible(UI.getCurrent());
        }
        if (!duel.unfolds()) {
            showAsItIs(duel, looking);
        } else if (looking) {
            unfolding = Unfolding.start(UI.getCurrent(), duel.board(), step -> board.showUnfolding(duel, step), () -> {
                unfolding = null;
                showAsItIs(duel, true);
            });
        }
    }

    private void showAsItIs(DuelSnapshot duel, boolean looking) {
        if (duel.stage() == DuelSnapshot.Stage.INVITING
                && (shown == null || !shown.board().equals(duel.board()))) {
            board.component()
                    .lobby(
                            duel.board().watching()
                                    ? Lobby.forGuest(
                                            duel,
                                            new NameField(player, players),
                                            () -> request(() -> invites.join(player, id)))
                                    : Lobby.forHost(duel, address, () -> act(id, DuelAction.CANCEL_INVITE)));
        }
        shown = duel;
        draw(duel);
        if (duel.newEnding() && looking) {
            duels.markEndingSeen(player, duel.id());
        }
    }

    private void draw(DuelSnapshot duel) {
        board.show(duel, pulse.isFriendHere(), pulse.now());
        updates.pulse(UI.getCurrent(), pulse.pace(duel), () -> outages.watch(this::onPulse));
    }

    private void showDeadEnd(String reason) {
        updates.stop(UI.getCurrent());
        shown = null;
        removeAll();
        add(Lobby.forNobody(reason));
    }

    private void stopUnfolding() {
        if (unfolding != null) {
            unfolding.remove();
            unfolding = null;
        }
    }
}
