package rpsls.duel;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Routes.urlOf;
import static rpsls.ui.Words.isolated;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Key;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import java.util.Locale;
import java.util.Optional;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.match.Snapshot;
import rpsls.player.Name;
import rpsls.shell.NameField;
import rpsls.ui.CopyableText;
import rpsls.ui.MessagePanel;
import rpsls.ui.PublicAddress;
import rpsls.ui.QrCode;
import rpsls.ui.Words;

/** The two faces of an open invite. */
final class Lobby {

    private Lobby() {}

    static Component forHost(Snapshot invite, PublicAddress address, Runnable cancel) {
        String link = address.link(urlOf(DuelView.class, invite.matchId()));
        Div words = box(
                "stack",
                new H2(say("invite.title")),
                styled(
                        new Paragraph(say(
                                "invite.waiting", terms(invite, UI.getCurrent().getLocale()))),
                        "muted"),
                new CopyableText("invite-link", link));
        Div small = box(
                "fine-print",
                styled(new Paragraph(say("invite.reach." + address.reach().slug())), "muted"),
                withId(styled(new Button(say("invite.cancel"), click -> cancel.run()), "link"), "cancel-invite"));
        return box("invite", words, new QrCode(link), small);
    }

    static Component forGuest(DuelSnapshot invite, NameField name, Runnable join) {
        Button button = withId(styled(new Button(say("invite.join"), click -> name.saveThen(join)), "primary"), "join");
        name.addKeyPressListener(Key.ENTER, press -> name.saveThen(join));
        Locale language = UI.getCurrent().getLocale();
        return styled(
                new MessagePanel(
                        LineAwesomeIcon.HAND_SPOCK,
                        challenge(invite.host(), language),
                        terms(invite.board(), language),
                        name,
                        button),
                "joining");
    }

    static String challenge(Optional<Name> host, Locale language) {
        return host.map(name -> Words.sayIn(language, "invite.from", isolated(name.text())))
                .orElseGet(() -> Words.sayIn(language, "invite.from-unnamed"));
    }

    static String terms(Snapshot duel, Locale language) {
        return Words.sayIn(
                language,
                "invite.terms",
                Words.sayIn(language, "format." + duel.format().slug()),
                Words.sayIn(language, "weapons." + duel.variant().slug()));
    }
}
