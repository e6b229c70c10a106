package rpsls.duel;

import static rpsls.ui.Address.urlOf;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.guarded;
import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.muted;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Words.isolated;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import java.util.Optional;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.match.Snapshot;
import rpsls.player.Name;
import rpsls.rules.Variant;
import rpsls.shell.NameField;
import rpsls.ui.CopyableText;
import rpsls.ui.LightButton;
import rpsls.ui.MessagePanel;
import rpsls.ui.PublicAddress;
import rpsls.ui.QrCode;

/** The faces of an invite or a challenge that nobody has joined. */
final class InvitePanels {

    private InvitePanels() {}

    static Component forHost(DuelSnapshot invite, PublicAddress address, Runnable cancel) {
        String link = address.link(urlOf(DuelView.class, invite.id()));
        String kind = kind(invite);
        String waiting = say(kind + ".waiting", terms(invite.board()));
        Div words = box("stack", new H2(say("invite.title")), muted(waiting), new CopyableText("invite-link", link));
        Div small = box("fine-print", muted(say(kind + ".lasts") + " " + address.reachInWords()));
        // It comes first, because a challenge's last throw was made at the foot of the screen.
        LightButton withdraw = styled(guarded(new LightButton("cancel-invite", say(kind + ".cancel"), cancel)), "link");
        return box("invite", withdraw, words, new QrCode(link), small);
    }

    static Component forGuest(DuelSnapshot invite, NameField name, Runnable join) {
        String offer = say(kind(invite) + ".offer", terms(invite.board()));
        return name.inInvitation(LineAwesomeIcon.HAND_SPOCK, from(invite.host()), offer, join);
    }

    /** Why a link leads to nothing to join or watch, if it does not: a part of the keys {@code invite.REASON.*}. */
    static Optional<String> deadEnd(DuelSnapshot duel) {
        return switch (duel.stage()) {
            case LAPSED -> Optional.of(duel.board().watching() ? "lapsed" : "own-lapsed");
            case CANCELLED -> Optional.of(duel.stage().slug());
            case BEING_MADE ->
                Optional.of(duel.stage().slug()).filter(reason -> duel.board().watching());
            case INVITING, JOINED -> Optional.empty();
        };
    }

    static Component forNobody(String reason) {
        Anchor newDuel = styled(linkButton(urlOf(FriendsView.class), say("duel.new")), "primary");
        Anchor play = linkButton(".", say("action.play"));
        return new MessagePanel(LineAwesomeIcon.HOURGLASS_END_SOLID, "invite." + reason, newDuel, play);
    }

    /** The start of the keys whose texts differ between an invite and a challenge. */
    static String kind(DuelSnapshot duel) {
        return duel.challenge().isPresent() ? "challenge" : "invite";
    }

    static String from(Optional<Name> host) {
        return host.map(name -> say("invite.from", isolated(name.text()))).orElseGet(() -> say("invite.from-unnamed"));
    }

    /** The format, and the weapons too if they are not the usual five. */
    static String terms(Snapshot duel) {
        String format = say("format." + duel.format().slug());
        return duel.variant() == Variant.LIZARD_SPOCK
                ? format
                : say("invite.terms", format, say("weapons." + duel.variant().slug()));
    }
}
