package rpsls.devices;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.guarded;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Components.write;
import static rpsls.ui.Routes.urlOf;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import org.springframework.stereotype.Component;
import rpsls.player.PlayerId;
import rpsls.shell.SessionPlayer;
import rpsls.shell.StatsSection;
import rpsls.ui.CopyableText;
import rpsls.ui.PublicAddresses;
import rpsls.ui.QrCode;
import rpsls.ui.TitledDialog;

/** On the stats page: the link for another device, and signing the others out. */
@Component
record DevicesCard(Devices devices, PublicAddresses addresses) implements StatsSection {

    @Override
    public Section create(PlayerId player) {
        Button link = withId(new Button(say("device.link"), click -> showLink(player)), "link-device");
        Button signOut = guarded(withId(new Button(say("device.sign-out")), "sign-out-others"));
        Paragraph others = withId(styled(new Paragraph(), "muted"), "other-browsers");
        others.getElement().setAttribute("role", "status");
        int count = devices.otherBrowsers(player);
        write(others, count == 0 ? "" : say("device.others", count));
        signOut.setVisible(count > 0);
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
                box("actions", link, signOut));
    }

    private void showLink(PlayerId player) {
        String link = addresses.current().link(urlOf(DeviceView.class, devices.newToken(player)));
        TitledDialog dialog = new TitledDialog(say("device.link"));
        dialog.add(box(
                "stack",
                new Paragraph(say("device.keep-secret", Devices.LINK_LIFETIME.toMinutes())),
                new QrCode(link),
                new CopyableText("device-link", link)));
        dialog.open();
    }
}
