package rpsls.solo;

import static rpsls.ui.Address.urlOf;
import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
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
import rpsls.shell.LadderPage;
import rpsls.ui.PublicAddresses;

/**
 * What a finished solo match offers: one line about it, one main way on, and quieter ones. A first match leads on to the
 * ladder, and a later one against Random to the Mind Reader, until the player has met it.
 */
record SoloEnding(PlayerId player, Debriefs debriefs, PublicAddresses addresses) {

    void offer(SoloSnapshot snapshot, Board board, Consumer<MatchId> startOver, Consumer<OpponentKind> takeOn) {
        Snapshot match = snapshot.board();
        boolean againstRandom = snapshot.settings().opponent() == OpponentKind.RANDOM;
        boolean first = debriefs.isFirstFinished(player, match.matchId());
        boolean leadsOn = first || (againstRandom && debriefs.hasYetToMeetTheMindReader(player));
        Div debrief = withId(new Div(), "debrief");
        snapshot.verdictOnGoal().ifPresent(verdict -> debrief.add(withId(new Paragraph(verdict), "beaten")));
        Optional<String> line =
                leadsOn && againstRandom && Debriefs.rareOdds(match).isEmpty()
                        ? Optional.of(say(first ? "debrief.ladder" : "debrief.watching"))
                        : debriefs.of(player, match);
        line.ifPresent(text -> debrief.add(new Paragraph(text)));
        debrief.setVisible(debrief.getComponentCount() > 0);

        Div quieter = Sharing.of(match, snapshot.opponentsName(), addresses.current());
        Component main = board.button("play-again", say("action.play-again"), startOver);
        if (leadsOn) {
            quieter.addComponentAsFirst(main);
            quieter.setVisible(true);
            main = first
                    ? withId(linkButton(urlOf(LadderPage.class), say("ladder.climb")), "try-ladder")
                    : board.button(
                            "try-mind-reader",
                            say("action.meet-mind-reader"),
                            id -> takeOn.accept(OpponentKind.MIND_READER));
        }
        board.ending().add(debrief, styled(main, "primary"), quieter);
    }
}
