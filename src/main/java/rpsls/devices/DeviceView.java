package rpsls.devices;

import static rpsls.ui.Components.guarded;
import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Words.isolated;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import java.util.Optional;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.player.Tokens;
import rpsls.shell.BrowserTabs;
import rpsls.shell.MainLayout;
import rpsls.shell.Page;
import rpsls.ui.Address;
import rpsls.ui.LightButton;
import rpsls.ui.MessagePanel;

/** Where a device link leads. Opening it does nothing; only its button uses it. Its snapshot is whose link it is. */
@Route(value = "device/:id", layout = MainLayout.class)
@PageTitle("device.link")
public final class DeviceView extends Page<PlayerId> {
    private final PlayerId player;
    private final Players players;
    private final Devices devices;
    private String token = "";

    DeviceView(PlayerId player, Players players, Devices devices) {
        this.player = player;
        this.players = players;
        this.devices = devices;
    }

    @Override
    protected void enter(Address address) {
        token = Tokens.in(address.id());
    }

    @Override
    protected Optional<PlayerId> read() {
        return devices.owner(token);
    }

    @Override
    protected Component whyNot() {
        return deadEnd("device.spent");
    }

    @Override
    protected void show(PlayerId owner) {
        showOnly(owner.equals(player) ? deadEnd("device.same") : question(owner));
    }

    private Component question(PlayerId owner) {
        String title = players.name(owner)
                .map(name -> say("device.ask-named", isolated(name.text())))
                .orElseGet(() -> say("device.ask"));
        Component yes =
                styled(guarded(new LightButton("confirm-device", say("device.confirm"), this::accept)), "primary");
        Component no = linkButton(".", say("device.decline"));
        return new MessagePanel(LineAwesomeIcon.MOBILE_ALT_SOLID, title, say("device.warning"), yes, no);
    }

    private static Component deadEnd(String key) {
        String text = say(key + ".text", Devices.LINK_LIFETIME.toMinutes());
        return new MessagePanel(LineAwesomeIcon.MOBILE_ALT_SOLID, say(key + ".title"), text, MessagePanel.playLink());
    }

    private void accept() {
        if (devices.accept(token, player)) {
            BrowserTabs.reloadAllAt(".");
        } else {
            refresh();
        }
    }
}
