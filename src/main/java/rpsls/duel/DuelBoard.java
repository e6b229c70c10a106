package rpsls.duel;

import static java.util.Objects.requireNonNull;
import static rpsls.rules.Seat.GUEST;
import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Components.write;
import static rpsls.ui.Routes.urlOf;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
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

/**
 * The board with what a duel adds to it. Each action has a place of its own, so that none moves when another appears.
 */
final class DuelBoard {
    static final String[] PAGE_CLASSES = {"fills", "duel"};

    /** What a player can ask for. */
    record Actions(Runnable join, Consumer<Throw> play, BiConsumer<MatchId, DuelAction> act, Runnable challengeBack) {}

    private final Board board;
    private final Map<DuelAction, LightButton> buttons = new EnumMap<>(DuelAction.class);
    private final Span terms = styled(new Span(), "pill");
    private final Span presence = withId(new Span(), "presence");
    private final Paragraph remark = withId(new Paragraph(), "remark");
    private final Paragraph tally = withId(new Paragraph(), "tally");
    private final Countdown countdown = new Countdown();
    private final Div throwsAhead = box("throws-ahead");
    private final SealLine seal = new SealLine();
    private final LightButton rematch;
    private final LightButton challengeBack;
    private final Sharing sharing;
    private final Anchor newDuel = linkButton(urlOf(FriendsView.class), say("duel.new"));
    private final Function<DuelSnapshot, Component> invitePanel;

    DuelBoard(Actions actions, Supplier<NameField> name, PublicAddress address) {
        sharing = new Sharing(() -> address);
        board = new Board(actions.play());
        invitePanel = duel -> duel.board().watching()
                ? InvitePanels.forGuest(duel, name.get(), actions.join())
                : InvitePanels.forHost(duel, address, () -> actions.act().accept(duel.id(), DuelAction.CANCEL_INVITE));
        for (DuelAction action : DuelAction.values()) {
            if (action != DuelAction.REMATCH) {
                buttons.put(
                        action,
                        styled(
                                board.button(
                                        action.slug(),
                                        say("duel." + action.slug()),
                                        id -> actions.act().accept(id, action)),
                                "pill"));
            }
        }
        // The invite's panel has a button of that name.
        button(DuelAction.CANCEL_INVITE).setId("cancel-challenge");
        rematch = styled(board.button("rematch", "", id -> actions.act().accept(id, DuelAction.REMATCH)), "primary");
        challengeBack = styled(
                board.button(
                        "challenge-back",
                        say("challenge.back"),
                        id -> actions.challengeBack().run()),
                "primary");
        presence.getElement().setAttribute("role", "img");
        board.controls()
                .add(
                        terms,
                        button(DuelAction.CANCEL_INVITE),
                        button(DuelAction.CALL_OFF),
                        button(DuelAction.END_DUEL),
                        button(DuelAction.RESIGN));
        board.besideOpponent().add(presence);
        board.remarks().add(remark, button(DuelAction.WITHDRAW_REMATCH));
        board.evidence().add(throwsAhead);
        board.footnote().add(seal, tally, countdown, styled(button(DuelAction.CLAIM), "urgent"));
        board.ending().add(rematch, challengeBack, sharing, box("others", newDuel));
    }

    Board component() {
        return board;
    }

    void show(DuelSnapshot duel) {
        Snapshot match = duel.board();
        if (!board.shows(match) && duel.stage() == DuelSnapshot.Stage.INVITING) {
            board.invite(invitePanel.apply(duel));
        }
        board.show(match, duel.names());
        write(terms, say("format." + match.format().slug()));
        write(remark, DuelRemark.of(duel));
        buttons.forEach((action, button) -> button.setVisible(duel.allowed().contains(action)));
        sharing.show(match, duel.friendsName());
        countdown.show(duel.timeLeft());
        showPresence(duel.isLive(), duel.friendHere());
        showRematch(duel);
        showChallenge(duel);
    }

    /** Shows a round of a challenge that is being played back to its sender. */
    void showPlayback(DuelSnapshot duel, int round) {
        List<Round> played = duel.board().recent().subList(0, round);
        Snapshot step = duel.board().after(Score.of(played), played);
        Stream.concat(buttons.values().stream(), Stream.of(presence, countdown, tally, seal, throwsAhead))
                .forEach(part -> part.setVisible(false));
        write(terms, say("format." + step.format().slug()));
        board.showWithoutWeapons(step, duel.names());
        board.showProgress(say(
                "board.round-of", step.score().rounds(), duel.board().score().rounds()));
        write(remark, say("challenge.playback", duel.friendsName()));
    }

    private LightButton button(DuelAction action) {
        return requireNonNull(buttons.get(action));
    }

    private void showPresence(boolean matters, boolean here) {
        presence.setVisible(matters);
        attribute(presence, "data-online", String.valueOf(here));
        presence.getElement().setAttribute("aria-label", say(here ? "presence.here" : "presence.away"));
    }

    private void showRematch(DuelSnapshot duel) {
        Seat seat = duel.board().seat();
        boolean offered = duel.allowed().contains(DuelAction.WITHDRAW_REMATCH);
        rematch.setVisible(offered || duel.allowed().contains(DuelAction.REMATCH));
        rematch.getElement().setEnabled(!offered);
        write(
                rematch,
                say(
                        offered
                                ? "rematch.waiting"
                                : duel.offeredRematch().isPresent() ? "rematch.accept" : "rematch.offer"));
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
            board.showProgress(say("challenge.progress", challenge.throwsMade() + 1, all));
            throwsAhead.removeAll();
            IntStream.range(0, all)
                    .forEach(place ->
                            throwsAhead.add(styled(new Span(), place < challenge.throwsMade() ? "made" : "to-make")));
        }
    }
}
