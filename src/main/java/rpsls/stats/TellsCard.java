package rpsls.stats;

import static rpsls.rules.Weapon.ROCK;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rpsls.board.GameWords;
import rpsls.rules.Round;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;
import rpsls.stats.Tells.Tell;

/** A player's tells in plain words. */
final class TellsCard {

    private TellsCard() {}

    static Section of(List<Played> rounds, Variant variant) {
        Section card = withId(card(say("tells.title")), "tells");
        List<Tell> tells = Tells.in(rounds, variant);
        if (rounds.size() < Tells.ROUNDS_NEEDED) {
            card.add(new Paragraph(say("tells.too-few", Tells.ROUNDS_NEEDED - rounds.size())));
        } else if (tells.isEmpty()) {
            card.add(new Paragraph(say("tells.none")));
        }
        for (Tell tell : tells) {
            String evidence = say("tells.count", tell.hits(), tell.chances()) + " " + advice(tell.habit(), variant);
            card.add(box("tell", new Paragraph(sentence(tell, variant)), styled(new Paragraph(evidence), "muted")));
        }
        return card;
    }

    private static String sentence(Tell tell, Variant variant) {
        PlayerHabit habit = tell.habit();
        return say(
                "tell." + habit.response().slug(),
                say("cue." + habit.cue().slug(), nameOf(habit.cueWeapon())),
                (double) tell.hits() / tell.chances(),
                habit.chance(variant),
                nameOf(habit.weapon()));
    }

    private static String advice(PlayerHabit habit, Variant variant) {
        String counter = GameWords.name(habit.counter(new Round(ROCK, ROCK), variant));
        if (habit.response() == PlayerHabit.Response.WEAPON) {
            return say("tells.use", counter);
        }
        return say(
                habit.response().looksAtTheirs() ? "tells.use-theirs" : "tells.use-yours",
                counter,
                GameWords.name(ROCK));
    }

    private static String nameOf(@Nullable Weapon weapon) {
        return weapon == null ? "" : GameWords.name(weapon);
    }
}
