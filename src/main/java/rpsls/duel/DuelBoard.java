package rpsls.duel;

import static java.util.Objects.requireNonNull;
import static rpsls.rules.Seat.GUEST;
import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Components.write;
import static rpsls.ui.DoubleTap.countedOnce;
import static rpsls.ui.Routes.urlOf;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rpsls.board.Board;
import rpsls.board.SealLine;
import rpsls.board.Sharing;
import rpsls.match.MatchId;
import rpsls.match.Snapshot;
import rpsls.match.Throw;
import rpsls.rules.Seat;
import rpsls.ui.LightButton;
import rpsls.ui.PublicAddress;

/**
 * The board with what a duel adds to it. Each action has a place of its own, so that none moves when another appears.
 */
final class DuelBoard {
    static final String[] PAGE_CLASSES = {"fills", "duel"};

    /** For how long the player who keeps the other waiting sees the time run out. */
    static final Duration COUNTDOWN = Duration.ofSeconds(30);

    /** What a player can ask for. */
    record Actions(Consumer<Throw> play, BiConsumer<MatchId, DuelAction> act, Runnable challengeBack) {}

    private final Board board;
    private final Map<DuelAction, LightButton> buttons = new EnumMap<>(DuelAction.class);
    private final Span terms = styled(new Span(), "pill");
    private final Span presence = withId(new Span(), "presence");
    private final Paragraph remark = withId(new Paragraph(), "remark");
    private final Paragraph tally = withId(new Paragraph(), "tally");
    private final Span countdown = withId(new Span(), "countdown");
    private final Div throwsAhead = box("throws-ahead");
    private final SealLine seal = new SealLine();
    private final LightButton rematch;
    private final LightButton challengeBack;
    private final Sharing sharing;
    private final Anchor newDuel = linkButton(urlOf(FriendsView.class), say("duel.new"));
    private MatchId matchId = new MatchId("");

    DuelBoard(Actions actions, PublicAddress address) {
        sharing = new Sharing(() -> address);
        board = new Board(actions.play());
        for (DuelAction action : List.of(
                DuelAction.CALL_OFF,
                DuelAction.END_DUEL,
                DuelAction.RESIGN,
                DuelAction.CLAIM,
                DuelAction.UNDO,
                DuelAction.WITHDRAW_REMATCH)) {
            LightButton button = new LightButton(action.slug(), say("duel." + action.slug()));
            buttons.put(action, styled(button.onClick(() -> actions.act().accept(matchId, action)), "pill"));
        }
        rematch = styled(
                countedOnce(board.button("rematch", "", id -> actions.act().accept(id, DuelAction.REMATCH))),
                "primary");
        challengeBack = styled(
                countedOnce(board.button(
                        "challenge-back",
                        say("challenge.back"),
                        id -> actions.challengeBack().run())),
                "primary");
        presence.getElement().setAttribute("role", "img");
        countdown.getElement().setAttribute("role", "timer");
        board.controls()
                .add(terms, button(DuelAction.CALL_OFF), button(DuelAction.END_DUEL), button(DuelAction.RESIGN));
        board.besideOpponent().add(presence);
        board.remarks().add(remark, styled(button(DuelAction.UNDO), "urgent"), button(DuelAction.WITHDRAW_REMATCH));
        board.evidence().add(throwsAhead);
        board.footnote().add(seal, tally, countdown, styled(button(DuelAction.CLAIM), "urgent"));
        board.ending().add(rematch, challengeBack, sharing, box("others", newDuel));
    }

    Board component() {
        return board;
    }

    void show(DuelSnapshot duel, boolean friendHere, Instant now) {
        Snapshot match = duel.board();
        matchId = match.matchId();
        if (!board.shows(match)) {
            board.show(match, duel.names());
        }
        Optional<Duration> left = duel.claimableAt()
                .map(time -> Duration.between(now, time))
                .filter(time -> time.compareTo(COUNTDOWN) <= 0);
        write(terms, say("format." + match.format().slug()));
        write(remark, DuelRemark.of(duel, friendHere, left.isPresent()));
        buttons.forEach((action, button) -> button.setVisible(duel.allowed().contains(action)));
        sharing.show(match, duel.friendsName());
        showCountdown(left.filter(time -> match.locked() == null));
        showPresence(duel.isLive(), friendHere);
        showRematch(duel);
        showChallenge(duel);
    }

    /** Shows a round of a challenge that is being played back to its sender. */
    void showUnfolding(DuelSnapshot duel, Snapshot step) {
        Stream.concat(buttons.values().stream(), Stream.of(presence, countdown, tally, seal, throwsAhead))
                .forEach(part -> part.setVisible(false));
        write(terms, say("format." + step.format().slug()));
        board.showWithoutWeapons(step, duel.names());
        board.showProgress(say(
                "board.round-of", step.score().rounds(), duel.board().score().rounds()));
        write(remark, say("challenge.unfolding", duel.friendsName()));
    }

    private LightButton button(DuelAction action) {
        return requireNonNull(buttons.get(action));
    }

    private void showCountdown(Optional<Duration> left) {
        countdown.setVisible(left.isPresent());
        left.ifPresent(time -> write(
                countdown,
                say("duel.countdown", Math.max(0, time.plusMillis(999).toSeconds()))));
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
        rematch.getElement().setAttribute("aria-disabled", String.valueOf(offered));
        write(
                rematch,
                say(
                        offered
                                ? "rematch.waiting"
                                : duel.offeredRematch().isPresent() ? "rematch.accept" : "rematch.offer"));
        tally.setVisible(!duel.series().equals(Series.START));
        write(tally, say("duel.tally", duel.series().wins(seat), duel.series().wins(seat.other())));
    }

    private void showChallenge(DuelSnapshot duel) {
        DuelSnapshot.Challenge challenge = duel.challenge().orElse(null);
        Snapshot match = duel.board();
        challengeBack.setVisible(challenge != null && !match.watching());
        seal.setVisible(challenge != null && match.seat() == GUEST);
        throwsAhead.setVisible(duel.stage() == DuelSnapshot.Stage.BEING_MADE);
        if (challenge != null && seal.isVisible()) {
            seal.show(challenge.sealHash(), challenge.opened());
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
