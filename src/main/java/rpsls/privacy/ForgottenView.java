package rpsls.privacy;

import static rpsls.ui.Address.urlOf;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.shell.BrowserTabs;
import rpsls.shell.MainLayout;
import rpsls.shell.SessionPlayer;
import rpsls.ui.Address;
import rpsls.ui.MessagePanel;

/** Says that Forget me worked, if it has just done so, and has the browser's other tabs drop what they show. */
@Route(value = "stats/forgotten", layout = MainLayout.class)
@PageTitle("data.forget")
public final class ForgottenView extends Div implements BeforeEnterObserver {
    private final PlayerId player;
    private final Players players;

    ForgottenView(PlayerId player, Players players) {
        this.player = player;
        this.players = players;
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        String query = event.getLocation().getQueryParameters().getQueryString();
        if (query.equals(Forgetting.receiptOf(SessionPlayer.browser()))) {
            show("data.forgotten");
            BrowserTabs.reloadOthers();
            // Left in the address, the receipt would still be there after the new player has played.
            Address.replace(urlOf(ForgottenView.class));
        } else if (players.exists(player)) {
            event.forwardTo(ForgetView.class);
        } else {
            show("data.nothing");
        }
    }

    private void show(String key) {
        removeAll();
        add(new MessagePanel(LineAwesomeIcon.CHECK_SOLID, key, MessagePanel.playLink()));
    }
}
