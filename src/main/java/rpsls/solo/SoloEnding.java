package rpsls.solo;

import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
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

/**
 * What a finished solo match offers: its account, one main way on, and quieter ones. They exist only while they are on
 * show, which keeps a live player small.
 */
final class SoloEnding {

    /** Luck is worth a mention when it would win as well as this less often. */
    private static final double RARE = 0.1;

    private final PlayerId player;
    private final Board board;
    private final Debriefs debriefs;
    private final PublicAddresses addresses;
    private final SoloBoard.Actions actions;

    /** The match that is offered, if any is. */
    private Optional<MatchId> offered = Optional.empty();

    SoloEnding(PlayerId player, Board board, Debriefs debriefs, PublicAddresses addresses, SoloBoard.Actions actions) {
        this.player = player;
        this.board = board;
        this.debriefs = debriefs;
        this.addresses = addresses;
        this.actions = actions;
    }

    void show(SoloSnapshot snapshot) {
        Optional<MatchId> finished = Optional.of(snapshot.board())
                .filter(match -> match.status().isOver())
                .map(Snapshot::matchId);
        if (!finished.equals(offered)) {
            offered = finished;
            board.ending().removeAll();
            finished.ifPresent(matchId -> offer(snapshot));
        }
    }

    private void offer(SoloSnapshot snapshot) {
        Snapshot match = snapshot.board();
        SoloSettings settings = snapshot.settings();
        boolean leadsOn = settings.opponent() == OpponentKind.RANDOM && debriefs.hasYetToMeetTheMindReader(player);
        Div debrief = withId(new Div(), "debrief");
        snapshot.verdictOnGoal().ifPresent(verdict -> debrief.add(withId(new Paragraph(verdict), "beaten")));
        (leadsOn
                        ? List.of(say("debrief.watching"), say("debrief.watching.about"))
                        : debriefs.of(player, match.matchId()))
                .forEach(sentence -> debrief.add(new Paragraph(sentence)));
        rareLuck(match).ifPresent(chance -> debrief.add(withId(new Paragraph(say("solo.luck", chance)), "luck")));
        debrief.setVisible(debrief.getComponentCount() > 0);

        Sharing quieter = new Sharing(addresses::current);
        quieter.show(match, say("opponent." + settings.opponent().slug()));
        LightButton main = board.button("play-again", say("action.play-again"), actions.startOver());
        if (leadsOn) {
            quieter.addComponentAsFirst(main);
            quieter.setVisible(true);
            main = board.button(
                    "try-mind-reader",
                    say("action.meet-mind-reader"),
                    finished -> actions.takeOn().accept(OpponentKind.MIND_READER));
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
