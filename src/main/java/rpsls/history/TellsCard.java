package rpsls.history;

import static rpsls.rules.Weapon.ROCK;
import static rpsls.ui.Parts.box;
import static rpsls.ui.Parts.card;
import static rpsls.ui.Parts.styled;
import static rpsls.ui.Parts.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rpsls.history.Tells.Tell;
import rpsls.rules.Round;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;
import rpsls.ui.Words;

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
            String evidence = say("tells.count", tell.hits(), tell.chances()) + " " + advice(tell.quirk(), variant);
            card.add(box("tell", new Paragraph(sentence(tell, variant)), styled(new Paragraph(evidence), "muted")));
        }
        return card;
    }

    private static String sentence(Tell tell, Variant variant) {
        Quirk quirk = tell.quirk();
        return say(
                "tell." + quirk.response().slug(),
                say("cue." + quirk.cue().slug(), nameOf(quirk.cueWeapon())),
                (double) tell.hits() / tell.chances(),
                quirk.chance(variant),
                nameOf(quirk.weapon()));
    }

    private static String advice(Quirk quirk, Variant variant) {
        String counter = Words.name(quirk.counter(new Round(ROCK, ROCK), variant));
        if (quirk.response() == Quirk.Response.WEAPON) {
            return say("tells.use", counter);
        }
        return say(
                quirk.response().looksAtTheirs() ? "tells.use-theirs" : "tells.use-yours", counter, Words.name(ROCK));
    }

    private static String nameOf(@Nullable Weapon weapon) {
        return weapon == null ? "" : Words.name(weapon);
    }
}
