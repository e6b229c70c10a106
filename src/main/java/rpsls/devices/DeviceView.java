package rpsls.devices;

import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.isolated;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.player.Tokens;
import rpsls.shell.BrowserScripts;
import rpsls.shell.MainLayout;
import rpsls.ui.DoubleTap;
import rpsls.ui.MessagePanel;
import rpsls.ui.Routes;

/** Where a device link leads. Opening it does nothing; only its button uses it. */
@Route(value = "device/:id", layout = MainLayout.class)
public final class DeviceView extends Div implements BeforeEnterObserver, HasDynamicTitle {

    private final PlayerId player;
    private final Players players;
    private final Devices devices;

    DeviceView(PlayerId player, Players players, Devices devices) {
        this.player = player;
        this.players = players;
        this.devices = devices;
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        show(Tokens.in(Routes.idIn(event.getRouteParameters())));
    }

    private void show(String token) {
        PlayerId owner = devices.owner(token).orElse(null);
        removeAll();
        if (owner == null || owner.equals(player)) {
            String key = owner == null ? "device.spent" : "device.same";
            add(new MessagePanel(
                    LineAwesomeIcon.MOBILE_ALT_SOLID,
                    say(key + ".title"),
                    say(key + ".text", Devices.LINK_LIFETIME.toMinutes()),
                    MessagePanel.playLink()));
            return;
        }
        Button confirm = withId(
                styled(DoubleTap.countedOnce(new Button(say("device.confirm"), click -> accept(token))), "primary"),
                "confirm-device");

        add(new MessagePanel(
                LineAwesomeIcon.MOBILE_ALT_SOLID,
                players.name(owner)
                        .map(name -> say("device.ask-named", isolated(name.text())))
                        .orElseGet(() -> say("device.ask")),
                say("device.warning"),
                confirm,
                linkButton(".", say("device.decline"))));
    }

    private void accept(String token) {
        if (devices.accept(token, player)) {
            BrowserScripts.reloadAllTabsAt(".");
        } else {
            show(token);
        }
    }

    @Override
    public String getPageTitle() {
        return say("app.page-title", say("device.link"));
    }
}
