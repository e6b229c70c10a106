package rpsls.ladder;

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
import java.util.Optional;
import java.util.function.Consumer;
import rpsls.board.Board;
import rpsls.board.ResultWords;
import rpsls.board.SealLine;
import rpsls.board.Sharing;
import rpsls.match.MatchId;
import rpsls.match.Throw;
import rpsls.opponent.OpponentKind;
import rpsls.ui.LightButton;
import rpsls.ui.PublicAddress;

/** The board with what the ladder adds to it: the stars, the rival's voice, its hint and the way on. */
final class RivalBoard extends Board {
    /** What a player can ask for. */
    record Actions(Consumer<Throw> play, Consumer<MatchId> takeHint, Runnable tryAgain) {}

    private final Actions actions;
    private final PublicAddress address;
    private final Anchor place = withId(styled(linkButton(LadderView.ROUTE, ""), "pill"), "to-ladder");
    private final StarRow stars = new StarRow(Stars.MOST);
    private final Paragraph voice = withId(new Paragraph(), "voice");
    private final SealLine seal = new SealLine();
    private final LightButton hint;

    RivalBoard(Actions actions, PublicAddress address) {
        super(actions.play());
        this.actions = actions;
        this.address = address;
        hint = styled(button("hint", say("ladder.hint"), actions.takeHint()), "pill");
        controls().add(place, stars);
        remarks().add(voice);
        footnote().add(seal);
    }

    void show(RivalSnapshot now) {
        show(now.board(), RivalLooks.names(now.rival(), now.board()));
        attribute(this, "data-rival", now.rival().slug());
        write(place, say("ladder.place", now.rival().number(), Rival.ALL.size()));
        stars.show(now.stars());
        write(voice, say("rival." + now.rival().slug() + "." + line(now)));
        seal.show(now.seals());
        if (now.hinted() || now.isOver()) {
            hint.removeFromParent();
        } else if (hint.getParent().isEmpty()) {
            footnote().addComponentAtIndex(1, hint); // The lock comes after it, and so stays put when it goes.
        }
        now.habit().ifPresent(this::tell);
        ending().removeAll();
        if (now.isOver()) {
            offerWaysOn(now);
        }
    }

    private static String line(RivalSnapshot now) {
        if (now.isOver()) {
            return now.isCracked() ? "cracked" : "not-cracked";
        }
        return now.hinted() ? "hint" : "greeting";
    }

    private void offerWaysOn(RivalSnapshot now) {
        LightButton again = button(
                "play-again", say("ladder.again"), id -> actions.tryAgain().run());
        Optional<Rival> above = now.rival().above();
        if (now.isCracked() && above.isEmpty()) {
            showWords(say("ladder.summit"), ResultWords.fiveInARow(now.board()));
            Anchor beyond = linkButton(Summit.addressOf(OpponentKind.MIND_READER), say("action.meet-mind-reader"));
            ending().add(styled(Summit.shareButton(now.climb(), address), "primary"), box("others", again, beyond));
            return;
        }
        Div quieter = Sharing.of(now.board(), RivalLooks.name(now.rival()), address);
        if (now.isCracked()) {
            quieter.addComponentAsFirst(again);
            ending().add(RivalView.link("ladder.next", above.orElseThrow(), now.climb()), quieter);
        } else {
            ending().add(styled(again, "primary"), quieter);
        }
    }
}
