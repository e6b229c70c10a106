package rpsls.duel;

import static java.util.Objects.requireNonNull;
import static rpsls.duel.DuelAction.CALL_OFF;
import static rpsls.duel.DuelAction.CANCEL_INVITE;
import static rpsls.duel.DuelAction.CLAIM;
import static rpsls.duel.DuelAction.DECLINE_REMATCH;
import static rpsls.duel.DuelAction.END_DUEL;
import static rpsls.duel.DuelAction.REMATCH;
import static rpsls.duel.DuelAction.RESIGN;
import static rpsls.duel.DuelAction.WITHDRAW_REMATCH;
import static rpsls.rules.Seat.GUEST;
import static rpsls.ui.Address.urlOf;
import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Components.write;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import rpsls.board.Board;
import rpsls.board.SealLine;
import rpsls.board.Sharing;
import rpsls.match.MatchId;
import rpsls.match.Snapshot;
import rpsls.match.Throw;
import rpsls.rules.Round;
import rpsls.rules.Score;
import rpsls.rules.Seat;
import rpsls.shell.NameField;
import rpsls.ui.Countdown;
import rpsls.ui.LightButton;
import rpsls.ui.PublicAddress;

/** The board with what a duel adds to it. Each action has its own spot, so that none moves when another appears. */
final class DuelBoard extends Board {

    /** What a player can ask for. */
    record Actions(Runnable join, Consumer<Throw> play, BiConsumer<MatchId, DuelAction> act, Runnable challengeBack) {}

    private final Map<DuelAction, LightButton> buttons = new EnumMap<>(DuelAction.class);
    private final Span terms = styled(new Span(), "pill");
    private final Span presence = withId(new Span(), "presence");
    private final Paragraph remark = withId(new Paragraph(), "remark");
    private final Paragraph tally = withId(new Paragraph(), "tally");
    private final Countdown countdown = new Countdown();
    private final Div invite = box("before-play");
    private final Div throwsAhead = box("throws-ahead");
    private final SealLine seal = new SealLine();
    private final LightButton challengeBack;
    private final Anchor newDuel = linkButton(urlOf(FriendsView.class), say("duel.new"));
    private final Actions actions;
    private final Supplier<NameField> name;
    private final PublicAddress address;
    private Div sharing = new Div();
    private String friend = "";

    DuelBoard(Actions actions, Supplier<NameField> name, PublicAddress address) {
        super(actions.play());
        this.actions = actions;
        this.name = name;
        this.address = address;
        for (DuelAction action : DuelAction.values()) {
            String text = action == REMATCH ? "" : say("duel." + action.slug());
            LightButton button = button(action.slug(), text, id -> actions.act().accept(id, action));
            buttons.put(action, styled(button, action == REMATCH ? "primary" : "pill"));
        }
        button(CANCEL_INVITE).setId("cancel-challenge"); // The invite's panel has a button of its usual name.
        challengeBack = button(
                "challenge-back",
                say("challenge.back"),
                id -> actions.challengeBack().run());
        attribute(presence, "role", "img");
        addComponentAsFirst(invite);
        controls().add(terms);
        leaveOutGoal();
        Stream.of(CANCEL_INVITE, CALL_OFF, END_DUEL, RESIGN, WITHDRAW_REMATCH, DECLINE_REMATCH)
                .forEach(action -> controls().add(button(action)));
        besideOpponent().add(presence);
        remarks().add(remark);
        evidence().add(throwsAhead);
        footnote().add(seal, tally, countdown, styled(button(CLAIM), "urgent"));
        ending().add(button(REMATCH), styled(challengeBack, "primary"), sharing, box("others", newDuel));
    }

    void show(DuelSnapshot duel) {
        Snapshot match = duel.board();
        if (!shows(match)) {
            showInvite(duel);
        }
        if (match.status().isOver() && !(shows(match) && friend.equals(duel.friendsName()))) {
            showSharing(duel);
        }
        show(match, duel.names());
        write(terms, say("format." + match.format().slug()));
        write(remark, DuelRemark.of(duel));
        remark.setClassName("calls", match.isPlayable() && match.opponentMoved());
        buttons.forEach((action, button) -> button.setVisible(duel.allowed().contains(action)));

        countdown.setTicking(match.isPlayable() && match.locked() == null);
        countdown.show(duel.timeLeft());
        presence.setVisible(duel.isLive());
        attribute(presence, "data-online", String.valueOf(duel.friendHere()));
        attribute(presence, "aria-label", say(duel.friendHere() ? "presence.here" : "presence.away"));
        showRematch(duel);
        showChallenge(duel);
    }

    /** Shows a round of a challenge that is being played back to its sender. */
    void showPlayback(DuelSnapshot duel, int round) {
        List<Round> played = duel.board().recent().subList(0, round);
        Snapshot step = duel.board().after(Score.of(played), played);
        Stream.concat(buttons.values().stream(), Stream.of(presence, countdown, tally, seal, throwsAhead))
                .forEach(part -> part.setVisible(false));
        invite.removeAll();
        write(terms, say("format." + step.format().slug()));
        showWithoutWeapons(step, duel.names());
        showProgress(say("board.round-of", round, duel.board().score().rounds()));
        write(remark, say("challenge.playback", duel.friendsName()));
    }

    private LightButton button(DuelAction action) {
        return requireNonNull(buttons.get(action));
    }

    /** Shows the invite, which has the place of the whole table while the guest's seat is free. */
    private void showInvite(DuelSnapshot duel) {
        invite.removeAll();
        if (duel.stage() == DuelSnapshot.Stage.INVITING) {
            Runnable cancel = () -> actions.act().accept(duel.id(), CANCEL_INVITE);
            invite.add(
                    duel.board().watching()
                            ? InvitePanels.forGuest(duel, name.get(), actions.join())
                            : InvitePanels.forHost(duel, address, cancel));
        }
    }

    private void showSharing(DuelSnapshot duel) {
        friend = duel.friendsName();
        Div next = Sharing.of(duel.board(), friend, address);
        ending().replace(sharing, next);
        sharing = next;
    }

    private void showRematch(DuelSnapshot duel) {
        Seat seat = duel.board().seat();
        LightButton rematch = button(REMATCH);
        boolean offered = duel.allowed().contains(WITHDRAW_REMATCH);
        rematch.setVisible(offered || duel.allowed().contains(REMATCH));
        rematch.setEnabled(!offered);
        write(
                rematch,
                say("rematch." + (offered ? "waiting" : duel.offeredRematch().isPresent() ? "accept" : "offer")));
        tally.setVisible(duel.series().hostWins() + duel.series().guestWins() > 0);
        write(tally, say("duel.tally", duel.series().wins(seat), duel.series().wins(seat.other())));
    }

    private void showChallenge(DuelSnapshot duel) {
        DuelSnapshot.Challenge challenge = duel.challenge().orElse(null);
        Snapshot match = duel.board();
        challengeBack.setVisible(challenge != null && !match.watching());
        seal.setVisible(challenge != null && match.seat() == GUEST);
        throwsAhead.setVisible(duel.stage() == DuelSnapshot.Stage.BEING_MADE);
        if (challenge != null && seal.isVisible()) {
            seal.show(challenge.seals());
        }
        if (challenge != null && throwsAhead.isVisible()) {
            int all = match.format().length().orElseThrow();
            showProgress(say("challenge.progress", challenge.throwsMade() + 1, all));
            throwsAhead.removeAll();
            for (int index = 0; index < all; index++) {
                throwsAhead.add(styled(new Span(), index < challenge.throwsMade() ? "made" : "to-make"));
            }
        }
    }
}
