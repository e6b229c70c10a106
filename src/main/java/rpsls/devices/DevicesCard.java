package rpsls.devices;

import static rpsls.ui.Address.urlOf;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.guarded;
import static rpsls.ui.Components.muted;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Components.write;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.Optional;
import rpsls.player.PlayerId;
import rpsls.shell.RecoveryOffer;
import rpsls.shell.SessionPlayer;
import rpsls.shell.StatsSection;
import rpsls.ui.Confirmation;
import rpsls.ui.CopyableText;
import rpsls.ui.LightButton;
import rpsls.ui.PublicAddresses;
import rpsls.ui.QrCode;
import rpsls.ui.TitledDialog;

/** On the stats page: the link for another device, the recovery link, and signing the others out. */
@SpringComponent
record DevicesCard(Devices devices, PublicAddresses addresses) implements StatsSection, RecoveryOffer {
    @Override
    public Section create(PlayerId player) {
        LightButton link = new LightButton("link-device", say("device.link"), () -> showDeviceLink(player));
        LightButton signOut = guarded(new LightButton("sign-out-others", say("device.sign-out")));
        Paragraph others = withId(muted(""), "other-browsers");
        others.getElement().setAttribute("role", "status");
        int count = devices.otherBrowsers(player);
        write(others, count == 0 ? "" : say("device.others", count));
        signOut.setVisible(count > 0 || devices.hasRecoveryLink(player));
        signOut.onClick(() -> {
            devices.signOutOthers(player, SessionPlayer.browser());
            write(others, say("device.signed-out"));
            signOut.setVisible(false);
            link.focus();
        });
        Component actions = box("actions", link, recoveryButton(player, () -> signOut.setVisible(true)), signOut);
        return card(say("device.title"), muted(say("device.about")), others, actions);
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
            Component link = new CopyableText("recovery-link", linkWith(devices.newRecoveryToken(player)));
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

    private void showDeviceLink(PlayerId player) {
        String link = linkWith(devices.newToken(player));
        Component warning = new Paragraph(say("device.keep-secret", Devices.LINK_LIFETIME.toMinutes()));
        show(say("device.link"), warning, new QrCode(link), new CopyableText("device-link", link));
    }

    private String linkWith(String token) {
        return addresses.current().link(urlOf(DeviceView.class, token));
    }

    /** A link is shown only this once, so a stray tap must not close it. */
    private static void show(String title, Component... content) {
        TitledDialog.show(title, box("stack", content)).setCloseOnOutsideClick(false);
    }
}
