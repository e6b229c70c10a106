package rpsls.duel;

import static rpsls.ui.Parts.box;
import static rpsls.ui.Parts.styled;
import static rpsls.ui.Parts.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Key;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import java.util.Optional;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.match.Snapshot;
import rpsls.player.Name;
import rpsls.ui.Handover;
import rpsls.ui.Message;
import rpsls.ui.Names;
import rpsls.ui.PublicAddress;
import rpsls.ui.Words;

/** The two faces of an open invite. */
final class Lobby {

    private Lobby() {}

    static Component forHost(Snapshot invite, PublicAddress address, Runnable cancel) {
        String link = address.link("duel/" + invite.matchId());
        Div words = box(
                "stack",
                new H2(say("invite.title")),
                styled(new Paragraph(say("invite.waiting", terms(invite, Words.current()))), "muted"),
                new Handover("invite-link", link));
        Div small = box(
                "fine-print",
                styled(new Paragraph(say("invite.reach." + address.reach().slug())), "muted"),
                withId(styled(new Button(say("invite.cancel"), click -> cancel.run()), "link"), "cancel-invite"));
        return box("invite", words, new QrCode(link), small);
    }

    static Component forGuest(DuelSnapshot invite, NameField name, Runnable join) {
        Button button = withId(styled(new Button(say("invite.join"), click -> name.saveThen(join)), "primary"), "join");
        name.addKeyPressListener(Key.ENTER, press -> name.saveThen(join));
        Words words = Words.current();
        return styled(
                new Message(
                        LineAwesomeIcon.HAND_SPOCK,
                        challenge(invite.host(), words),
                        terms(invite.board(), words),
                        name,
                        button),
                "joining");
    }

    static String challenge(Optional<Name> host, Words words) {
        return host.map(name -> words.get("invite.from", Names.isolated(name.text())))
                .orElseGet(() -> words.get("invite.from-unnamed"));
    }

    static String terms(Snapshot duel, Words words) {
        return words.get(
                "invite.terms",
                words.get("format." + duel.format().slug()),
                words.get("weapons." + duel.variant().slug()));
    }
}
