package rpsls.devices;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.guarded;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Components.write;
import static rpsls.ui.Routes.urlOf;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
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
        Button link = withId(new Button(say("device.link"), click -> showDeviceLink(player)), "link-device");
        Button signOut = guarded(withId(new Button(say("device.sign-out")), "sign-out-others"));
        Paragraph others = withId(styled(new Paragraph(), "muted"), "other-browsers");
        others.getElement().setAttribute("role", "status");
        int count = devices.otherBrowsers(player);
        write(others, count == 0 ? "" : say("device.others", count));
        signOut.setVisible(count > 0 || devices.hasRecoveryLink(player));
        signOut.addClickListener(click -> {
            devices.signOutOthers(player, SessionPlayer.browser());
            write(others, say("device.signed-out"));
            signOut.setVisible(false);
            link.focus();
        });
        return card(
                say("device.title"),
                styled(new Paragraph(say("device.about")), "muted"),
                others,
                box("actions", link, recoveryButton(player, () -> signOut.setVisible(true)), signOut));
    }

    @Override
    public Optional<Component> makeOnce(PlayerId player) {
        return devices.noteRecoveryOffered(player)
                ? Optional.of(withId(
                        card(
                                say("recovery.offer.title"),
                                new Paragraph(say("recovery.offer.text")),
                                recoveryButton(player, () -> {})),
                        "recovery-offer"))
                : Optional.empty();
    }

    private Component recoveryButton(PlayerId player, Runnable afterwards) {
        Runnable make = () -> {
            String link = linkWith(devices.newRecoveryToken(player));
            show(
                    say("recovery.title"),
                    new Paragraph(say("recovery.keep-secret")),
                    new CopyableText("recovery-link", link));
            afterwards.run();
        };
        return guarded(new LightButton("make-recovery-link", say("recovery.make")))
                .onClick(() -> {
                    if (devices.hasRecoveryLink(player)) {
                        Confirmation.ask("recovery", make);
                    } else {
                        make.run();
                    }
                });
    }

    private void showDeviceLink(PlayerId player) {
        String link = linkWith(devices.newToken(player));
        show(
                say("device.link"),
                new Paragraph(say("device.keep-secret", Devices.LINK_LIFETIME.toMinutes())),
                new QrCode(link),
                new CopyableText("device-link", link));
    }

    private String linkWith(String token) {
        return addresses.current().link(urlOf(DeviceView.class, token));
    }

    /** A link is shown only this once, so a stray tap must not close it. */
    private static void show(String title, Component... content) {
        TitledDialog dialog = new TitledDialog(title);
        dialog.setCloseOnOutsideClick(false);
        dialog.add(box("stack", content));
        dialog.open();
    }
}
