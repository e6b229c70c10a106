package rpsls.devices;

import static rpsls.ui.Components.guarded;
import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Words.isolated;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.player.Tokens;
import rpsls.shell.BrowserTabs;
import rpsls.shell.MainLayout;
import rpsls.shell.Page;
import rpsls.shell.SessionPlayer;
import rpsls.ui.Address;
import rpsls.ui.CheckedField;
import rpsls.ui.LightButton;
import rpsls.ui.MessagePanel;
import rpsls.ui.Script;

/**
 * Where a device or recovery link leads, or is pasted. Opening it does nothing; only its button uses it. Its snapshot is
 * whose link it is. The links that version 2 made have their token in the path.
 */
@Route(value = "device/:id?", layout = MainLayout.class)
@PageTitle("device.link")
public final class DeviceView extends Page<PlayerId> {
    private final PlayerId player;
    private final Players players;
    private final Devices devices;
    private final Component pastePanel = pastePanel();

    /** The link that was opened or pasted; blank if there is none, and null until the browser has said. */
    private @Nullable String link;

    DeviceView(PlayerId player, Players players, Devices devices) {
        this.player = player;
        this.players = players;
        this.devices = devices;
    }

    @Override
    protected void enter(Address address) {
        link = null;
        if (address.id().isEmpty()) {
            Script.call(this, "fragment").then(String.class, this::use);
        } else {
            link = Tokens.in(address.id());
        }
    }

    @Override
    protected Optional<PlayerId> read() {
        return token().flatMap(devices::owner);
    }

    @Override
    protected Component whyNot() {
        if (link == null) {
            return new Div();
        }
        return link.isBlank() ? pastePanel : deadEnd("device.spent");
    }

    @Override
    protected void show(PlayerId owner) {
        showOnly(owner.equals(player) ? deadEnd("device.same") : question(owner));
    }

    private Optional<LinkToken> token() {
        return Optional.ofNullable(link).flatMap(LinkToken::in);
    }

    private void use(String given) {
        link = given;
        reopen();
    }

    /** A game on a phone's home screen has cookies of its own, and no address bar to open a link in. */
    private Component pastePanel() {
        CheckedField field = new CheckedField("pasted-link", say("device.paste.label"), say("device.paste.wrong"));
        LightButton go = field.submitButton(
                "use-link",
                say("device.paste.go"),
                () -> field.ifValid(LinkToken.in(field.getValue()).isPresent(), () -> use(field.getValue())));
        return styled(
                new MessagePanel(
                        LineAwesomeIcon.MOBILE_ALT_SOLID,
                        say("device.paste"),
                        say("device.paste.text"),
                        field,
                        styled(go, "primary")),
                "joining");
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
        return new MessagePanel(LineAwesomeIcon.MOBILE_ALT_SOLID, key, MessagePanel.playLink());
    }

    private void accept() {
        if (token().isPresent() && devices.accept(token().get(), SessionPlayer.browser())) {
            BrowserTabs.reloadAllAt(".", LinkedNotice.EVENT);
        } else {
            refresh();
        }
    }
}
