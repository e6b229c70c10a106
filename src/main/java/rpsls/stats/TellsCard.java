package rpsls.stats;

import static rpsls.rules.Weapon.ROCK;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.muted;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import java.util.List;
import rpsls.board.GameWords;
import rpsls.board.TellWords;
import rpsls.match.tells.Played;
import rpsls.match.tells.PlayerHabit;
import rpsls.match.tells.Tells;
import rpsls.match.tells.Tells.Tell;
import rpsls.rules.Variant;

/** A player's tells in plain words. */
final class TellsCard {

    /** Finding no tell says little before this many rounds. */
    private static final int ENOUGH_ROUNDS = 30;

    private TellsCard() {}

    static Section of(List<Played> rounds, Variant variant) {
        Section card = withId(card(say("tells.title")), "tells");
        List<Tell> tells = Tells.in(rounds, variant);
        if (tells.isEmpty()) {
            int missing = ENOUGH_ROUNDS - rounds.size();
            card.add(new Paragraph(missing > 0 ? say("tells.too-few", missing) : say("tells.none")));
        }
        for (Tell tell : tells) {
            card.add(box(
                    "tell",
                    new Paragraph(TellWords.sentence(tell)),
                    muted(TellWords.count(tell, variant)),
                    muted(advice(tell))));
        }
        return card;
    }

    private static String advice(Tell tell) {
        PlayerHabit habit = tell.habit();
        String counter = GameWords.name(tell.counter());
        String relative = habit.response().looksAtTheirs() ? "tells.use-theirs" : "tells.use-yours";
        String key = habit.response() == PlayerHabit.Response.WEAPON ? "tells.use" : relative;
        return say(key, counter, GameWords.name(ROCK));
    }
}
