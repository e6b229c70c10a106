package rpsls.solo;

import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import java.util.Optional;
import java.util.function.Consumer;
import rpsls.board.Board;
import rpsls.board.Sharing;
import rpsls.match.MatchId;
import rpsls.match.Snapshot;
import rpsls.opponent.OpponentKind;
import rpsls.player.PlayerId;
import rpsls.ui.LightButton;
import rpsls.ui.PublicAddresses;

/** What a finished solo match offers: one line about it, one main way on, and quieter ones. */
record SoloEnding(PlayerId player, Debriefs debriefs, PublicAddresses addresses) {

    void offer(SoloSnapshot snapshot, Board board, Consumer<MatchId> startOver, Consumer<OpponentKind> takeOn) {
        Snapshot match = snapshot.board();
        boolean leadsOn =
                snapshot.settings().opponent() == OpponentKind.RANDOM && debriefs.hasYetToMeetTheMindReader(player);
        Div debrief = withId(new Div(), "debrief");
        snapshot.verdictOnGoal().ifPresent(verdict -> debrief.add(withId(new Paragraph(verdict), "beaten")));
        Optional<String> line = leadsOn && Debriefs.rareOdds(match).isEmpty()
                ? Optional.of(say("debrief.watching"))
                : debriefs.of(player, match);
        line.ifPresent(text -> debrief.add(new Paragraph(text)));
        debrief.setVisible(debrief.getComponentCount() > 0);

        Div quieter = Sharing.of(match, snapshot.opponentsName(), addresses.current());
        LightButton main = board.button("play-again", say("action.play-again"), startOver);
        if (leadsOn) {
            quieter.addComponentAsFirst(main);
            quieter.setVisible(true);
            main = board.button(
                    "try-mind-reader", say("action.meet-mind-reader"), id -> takeOn.accept(OpponentKind.MIND_READER));
        }
        board.ending().add(debrief, styled(main, "primary"), quieter);
    }
}
