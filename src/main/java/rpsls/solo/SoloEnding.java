package rpsls.solo;

import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import rpsls.board.Board;
import rpsls.board.Sharing;
import rpsls.match.MatchId;
import rpsls.match.Snapshot;
import rpsls.opponent.OpponentKind;
import rpsls.player.PlayerId;
import rpsls.rules.Luck;
import rpsls.rules.Status;
import rpsls.ui.LightButton;
import rpsls.ui.PublicAddresses;

/** What a finished solo match offers: its account, one main way on, and quieter ones. */
record SoloEnding(PlayerId player, Debriefs debriefs, PublicAddresses addresses) {
    /** Luck is worth a mention when it would win as well as this less often. */
    private static final double RARE = 0.1;

    void offer(SoloSnapshot snapshot, Board board, Consumer<MatchId> startOver, Consumer<OpponentKind> takeOn) {
        Snapshot match = snapshot.board();
        boolean leadsOn =
                snapshot.settings().opponent() == OpponentKind.RANDOM && debriefs.hasYetToMeetTheMindReader(player);
        Div debrief = withId(new Div(), "debrief");
        snapshot.verdictOnGoal().ifPresent(verdict -> debrief.add(withId(new Paragraph(verdict), "beaten")));
        List<String> account = leadsOn
                ? List.of(say("debrief.watching"), say("debrief.watching.about"))
                : debriefs.of(player, match.matchId());
        account.forEach(sentence -> debrief.add(new Paragraph(sentence)));
        rareLuck(match).ifPresent(chance -> debrief.add(withId(new Paragraph(say("solo.luck", chance)), "luck")));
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

    /** To a hundredth of a per cent, unless that would make the possible look impossible. */
    private static OptionalDouble rareLuck(Snapshot match) {
        return Luck.ofAtLeast(match.score().margin(match.seat()), match.format(), match.variant()).stream()
                .filter(chance -> match.status() == Status.COMPLETED && chance < RARE)
                .map(chance -> chance < 0.0001 ? chance : Math.round(chance * 10_000) / 10_000.0)
                .findAny();
    }
}
