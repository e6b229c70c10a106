package rpsls.duel;

import static rpsls.ui.Address.urlOf;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import java.util.Optional;
import java.util.Set;
import org.springframework.beans.factory.ObjectProvider;
import rpsls.match.MatchId;
import rpsls.match.Throw;
import rpsls.player.PlayerId;
import rpsls.shell.FirstScreen;
import rpsls.shell.LivePage;
import rpsls.shell.LiveUpdates;
import rpsls.shell.MainLayout;
import rpsls.shell.NameField;
import rpsls.storage.Change;
import rpsls.ui.Address;
import rpsls.ui.Confirmation;
import rpsls.ui.Lifecycle;
import rpsls.ui.PublicAddresses;
import rpsls.ui.Stepper;

/** One duel: its invite, and then its board, for its two players and for anyone who watches. */
@Route(value = "duel/:id", layout = MainLayout.class)
@PageTitle("nav.duel")
@FirstScreen
public final class DuelView extends LivePage<DuelSnapshot> {
    private final PlayerId player;
    private final Invites invites;
    private final Duels duels;
    private final DuelReader reader;
    private final Presence presence;
    private final DuelBoard board;
    private final Stepper playback = new Stepper(this);
    private MatchId id = new MatchId("");

    DuelView(
            PlayerId player,
            ObjectProvider<NameField> names,
            Invites invites,
            Duels duels,
            DuelReader reader,
            Presence presence,
            PublicAddresses addresses,
            LiveUpdates updates) {
        super(updates, "fills", "duel");
        this.player = player;
        this.invites = invites;
        this.duels = duels;
        this.reader = reader;
        this.presence = presence;
        DuelBoard.Actions actions = new DuelBoard.Actions(this::join, this::play, this::request, this::challengeBack);
        board = new DuelBoard(actions, names::getObject, addresses.current());
    }

    @Override
    protected void enter(Address address) {
        id = MatchId.in(address.id());
        playback.stop();
    }

    /** The first screen shows only an invite, and only to the friend who has been sent it. */
    @Override
    protected Optional<DuelSnapshot> upcoming(Address address) {
        return super.upcoming(address)
                .filter(duel -> duel.stage() == DuelSnapshot.Stage.INVITING
                        && duel.board().watching());
    }

    @Override
    protected Set<Change> changes() {
        return Set.of(DuelChange.of(id));
    }

    @Override
    protected Optional<DuelSnapshot> read() {
        return reader.latest(id, player);
    }

    @Override
    protected Component whyNot() {
        return InvitePanels.forNobody("unknown");
    }

    @Override
    protected void show(DuelSnapshot duel) {
        if (!duel.id().equals(id)) {
            id = duel.id();
            // Replaces the address, so that Back does not lead to a duel that would send the player here again.
            Address.replace(urlOf(DuelView.class, id));
        }
        if (duel.newEnding()) {
            Lifecycle.askIfInSight(UI.getCurrent());
        }
        showOnly(InvitePanels.deadEnd(duel).map(InvitePanels::forNobody).orElse(board));
        if (!duel.awaitsPlayback()) {
            board.show(duel);
        }
    }

    /** Only a player who is looking counts as being there, or as having seen an ending. */
    @Override
    protected void stillOpen(DuelSnapshot duel, boolean inSight) {
        if (!inSight) {
            return;
        }
        if (duel.awaitsPlayback()) {
            if (!playback.isRunning()) {
                playBack(duel, 1);
            }
        } else if (duel.newEnding()) {
            markEndingSeen();
        } else if (duel.wantsPresence()
                && presence.pulse(id, duel.board().seat()) != duel.friendHere()
                && duel.isLive()) {
            refresh();
        }
    }

    /** Shows an answered challenge to its sender, a round at a time. */
    private void playBack(DuelSnapshot duel, int round) {
        if (round > duel.board().score().rounds()) {
            playback.stop();
            markEndingSeen();
        } else {
            board.showPlayback(duel, round);
            playback.start(() -> playBack(duel, round + 1));
        }
    }

    private void markEndingSeen() {
        act(() -> duels.markEndingSeen(player, id));
    }

    private void join() {
        // A double click sends Join twice.
        act(() -> shown().orElseThrow().board().watching() ? invites.join(player, id) : Optional.empty());
    }

    private void play(Throw thrown) {
        boolean ahead = shown().orElseThrow().stage() == DuelSnapshot.Stage.BEING_MADE;
        act(() -> ahead ? invites.throwAhead(player, thrown) : duels.play(player, thrown));
    }

    private void request(MatchId matchId, DuelAction action) {
        DuelSnapshot seen = shown().orElseThrow();
        if (action.isFinal()) {
            int rounds = seen.board().score().rounds();
            Confirmation.ask(
                    action.slug(), () -> act(() -> duels.confirm(player, matchId, action, rounds)), seen.friendsName());
        } else {
            act(() -> duels.act(player, matchId, action));
        }
    }

    private void challengeBack() {
        Address.goTo(
                DuelView.class,
                invites.challenge(player, shown().orElseThrow().board().variant()));
    }
}
