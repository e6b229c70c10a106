package rpsls.devices;

import static rpsls.ui.Address.urlOf;
import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.guarded;
import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.muted;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.List;
import java.util.Optional;
import rpsls.player.Browsers;
import rpsls.player.PlayerId;
import rpsls.shell.RecoveryOffer;
import rpsls.shell.SessionPlayer;
import rpsls.shell.StatsSection;
import rpsls.ui.BrowserZone;
import rpsls.ui.Confirmation;
import rpsls.ui.CopyableText;
import rpsls.ui.LightButton;
import rpsls.ui.PublicAddresses;
import rpsls.ui.QrCode;
import rpsls.ui.TitledDialog;
import rpsls.ui.Words;

/** On the stats page: the link for another device, the recovery link, and signing the others out. */
@SpringComponent
class DevicesCard implements StatsSection, RecoveryOffer {

    private final Devices devices;
    private final Browsers browsers;
    private final PublicAddresses addresses;

    DevicesCard(Devices devices, Browsers browsers, PublicAddresses addresses) {
        this.devices = devices;
        this.browsers = browsers;
        this.addresses = addresses;
    }

    @Override
    public Section create(PlayerId player) {
        LightButton link = new LightButton("link-device", say("device.link"), this::showDeviceLink);
        LightButton signOut = guarded(new LightButton("sign-out-others", say("device.sign-out")));
        List<Optional<Instant>> lastUses = browsers.lastUseOfOthers(player, SessionPlayer.browser());
        Div others = withId(new Div(), "other-browsers");
        attribute(others, "role", "status");
        lastUses.forEach(time -> others.add(muted(lastUse(time))));
        signOut.setVisible(!lastUses.isEmpty() || devices.hasRecoveryLink(player));
        signOut.onClick(() -> Confirmation.ask("sign-out", () -> {
            devices.signOutOthers(SessionPlayer.browser());
            others.removeAll();
            others.add(muted(say("device.signed-out")));
            signOut.setVisible(false);
            link.focus();
        }));
        Component paste = withId(linkButton(urlOf(DeviceView.class), say("device.paste")), "paste-link");
        Component actions =
                box("actions", link, recoveryButton(player, () -> signOut.setVisible(true)), paste, signOut);
        return card(say("device.title"), muted(say("device.about")), others, actions);
    }

    @Override
    public List<Anchor> shortcuts() {
        return List.of(withId(linkButton(urlOf(YourDevicesView.class), say("device.title")), "settings-devices"));
    }

    private static String lastUse(Optional<Instant> time) {
        DateTimeFormatter dates = DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
                .withLocale(Words.language())
                .withZone(BrowserZone.named());
        return time.map(used -> say("device.other", dates.format(used))).orElseGet(() -> say("device.other.unknown"));
    }

    @Override
    public Optional<Component> makeOnce(PlayerId player) {
        if (!devices.noteRecoveryOffered(player)) {
            return Optional.empty();
        }
        Component text = new Paragraph(say("recovery.offer.text"));
        Section offer = card(say("recovery.offer.title"), text, recoveryButton(player, () -> {}));
        return Optional.of(withId(offer, "recovery-offer"));
    }

    private Component recoveryButton(PlayerId player, Runnable afterwards) {
        Runnable make = () -> {
            Component link = new CopyableText(
                    "recovery-link", linkWith(devices.newRecoveryToken(SessionPlayer.browser())), say("action.save"));
            show(say("recovery.title"), new Paragraph(say("recovery.keep-secret")), link);
            afterwards.run();
        };
        return guarded(new LightButton("make-recovery-link", say("recovery.make"), () -> {
            if (devices.hasRecoveryLink(player)) {
                Confirmation.ask("recovery", make);
            } else {
                make.run();
            }
        }));
    }

    private void showDeviceLink() {
        String link = linkWith(devices.newToken(SessionPlayer.browser()));
        Component warning = new Paragraph(say("device.keep-secret", Devices.LINK_LIFETIME.toMinutes()));
        show(say("device.link"), warning, new QrCode(link), new CopyableText("device-link", link, say("device.send")));
    }

    /** The token goes in the fragment, which a browser puts in no request, so that no proxy can log it. */
    private String linkWith(LinkToken token) {
        return addresses.current().link(urlOf(DeviceView.class) + "#" + token.text());
    }

    /** A link is shown only this once, so a stray tap must not close it. */
    private static void show(String title, Component... content) {
        TitledDialog.show(title, box("stack", content)).setCloseOnOutsideClick(false);
    }
}
