package rpsls.duel;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.data;
import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Components.write;
import static rpsls.ui.Routes.urlOf;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import java.util.Optional;
import java.util.function.Consumer;
import rpsls.board.Board;
import rpsls.board.Sharing;
import rpsls.duel.DuelSnapshot.Rematch;
import rpsls.match.MatchId;
import rpsls.match.Snapshot;
import rpsls.match.Throw;
import rpsls.ui.LightButton;
import rpsls.ui.PublicAddress;

/** The board with what a duel adds to it: presence, resigning, claiming, the rematch and the tally. */
final class DuelBoard {

    /** What a player can ask for. Each is given the id of the match on show. */
    record Actions(
            Consumer<Throw> play, Consumer<MatchId> resign, Consumer<MatchId> claim, Consumer<MatchId> rematch) {}

    private final Board board;
    private final Span terms = styled(new Span(), "pill");
    private final Span presence = withId(new Span(), "presence");
    private final Paragraph remark = withId(new Paragraph(), "remark");
    private final Paragraph tally = withId(new Paragraph(), "tally");
    private final Button resign;
    private final Button claim;
    private final LightButton rematch;
    private final Sharing sharing;

    private MatchId matchId = new MatchId("");

    DuelBoard(Actions actions, PublicAddress address) {
        sharing = new Sharing(() -> address);
        board = new Board(actions.play());
        resign = withId(
                styled(new Button(say("duel.resign"), click -> actions.resign().accept(matchId)), "pill"), "resign");
        claim = withId(
                styled(new Button(say("duel.claim"), click -> actions.claim().accept(matchId)), "pill", "urgent"),
                "claim");
        rematch = styled(board.button("rematch", "", actions.rematch()), "primary");
        presence.getElement().setAttribute("role", "img");

        board.controls().add(terms, resign, claim);
        board.besideOpponent().add(presence);
        board.remarks().add(remark);
        board.footnote().add(tally);
        board.ending().add(rematch, sharing, box("others", linkButton(urlOf(InviteView.class), say("duel.new"))));
    }

    Board component() {
        return board;
    }

    void show(DuelSnapshot duel) {
        Snapshot match = duel.board();
        matchId = match.matchId();

        board.show(match, duel.names());
        write(terms, say("format." + match.format().slug()));
        resign.setVisible(match.isPlayable());
        claim.setVisible(match.isPlayable() && duel.friend().equals(Optional.of(Presence.State.GONE)));
        write(remark, duel.remark());
        int yours = duel.series().wins(match.seat());
        int theirs = duel.series().wins(match.seat().other());
        write(tally, yours + theirs == 0 ? "" : say("duel.tally", yours, theirs));
        sharing.show(match, duel.friendsName(), urlOf(InviteView.class));
        showPresence(duel);
        showRematch(duel.rematch());
    }

    private void showPresence(DuelSnapshot duel) {
        boolean online = duel.friend().equals(Optional.of(Presence.State.HERE));
        presence.setVisible(duel.friend().isPresent());
        data(presence, "online", String.valueOf(online));
        presence.getElement().setAttribute("aria-label", say(online ? "presence.here" : "presence.away"));
    }

    private void showRematch(Rematch state) {
        rematch.setVisible(state != Rematch.IMPOSSIBLE);
        data(rematch, "waiting", state == Rematch.OFFERED_BY_YOU ? "" : null);
        rematch.setText(say(
                switch (state) {
                    case IMPOSSIBLE, POSSIBLE -> "rematch.offer";
                    case OFFERED_BY_YOU -> "rematch.waiting";
                    case OFFERED_TO_YOU -> "rematch.accept";
                    case UNDER_WAY, PLAYED -> "rematch.go";
                }));
    }
}
