package rpsls.solo;

import static java.util.Objects.requireNonNull;
import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.write;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.dom.Element;
import java.util.Optional;
import rpsls.board.GameWords;
import rpsls.match.StoredRound;
import rpsls.opponent.Expectation;
import rpsls.opponent.Forecast;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/** The chance that the Mind Reader gave each weapon in the round on show, and its best reason. */
final class ForecastPanel extends Div {

    private final Element bars = new Element("ul");
    private final Paragraph reason = new Paragraph();

    ForecastPanel() {
        setId("forecast");
        getStyle().set("--you", "'" + say("side.you") + "'");
        reason.getElement().setAttribute("aria-live", "polite");
        getElement().appendChild(bars.setAttribute("aria-label", say("forecast.title")), reason.getElement());
    }

    /** Whether the computer stored what it thought of a round. */
    static boolean hasSomethingFor(StoredRound round) {
        return round.sealed() != null && round.sealed().expectation() != null;
    }

    void show(StoredRound round, Variant variant) {
        Forecast forecast = round.forecast().orElse(null);
        if (forecast == null) {
            // An earlier release stored the expectation alone, so its count cannot take in this round.
            Expectation expected = requireNonNull(requireNonNull(round.sealed()).expectation());
            bars.removeAllChildren();
            String sentence = count("expected." + expected.reason().slug(), expected, 0, 0);
            boolean counts = expected.chances() > 0;
            write(reason, counts ? say("forecast.before-this-round", sentence, variant.size()) : sentence);
            return;
        }
        if (bars.getChildCount() != variant.size()) {
            bars.removeAllChildren();
            variant.weapons()
                    .forEach(weapon -> bars.appendChild(new Element("li").setAttribute("data-weapon", weapon.slug())));
        }
        StringBuilder heights = new StringBuilder();
        for (Weapon weapon : variant.weapons()) {
            Element bar = bars.getChild(variant.weapons().indexOf(weapon));
            long percent = forecast.percent(weapon);
            bar.setProperty("innerText", say("forecast.chance", GameWords.name(weapon), percent));
            heights.append("--" + weapon.slug() + "-chance:" + percent + "%;");
            attribute(bar, "aria-current", weapon == round.round().host() ? "true" : null);
        }
        bars.setProperty("style", heights.toString());
        write(reason, reason(forecast, round));
    }

    private static String reason(Forecast forecast, StoredRound round) {
        Weapon favourite = forecast.expected().weapon();
        // It names no favourite that the bars do not show.
        Optional<String> torn = forecast.tiedWeapon()
                .map(rival -> say("forecast.torn", GameWords.name(favourite), GameWords.name(rival)));
        return switch (forecast.basis()) {
            case NOTHING -> say("forecast.nothing");
            case SAFE -> say("forecast.safe");
            case CROWD -> torn.orElseGet(() -> say("forecast.crowd", GameWords.name(favourite)));
            case PEOPLE, SIGNS -> torn.orElseGet(() -> say("forecast.signs", GameWords.name(favourite)));
            case COUNT ->
                torn.orElseGet(() -> countUpTo(
                        round, "expected." + forecast.expected().reason().slug(), forecast));
            case AVOIDS -> countUpTo(round, "forecast.avoids", forecast);
        };
    }

    /** A count takes in the round on show, and says so if it looks back beyond this match. */
    private static String countUpTo(StoredRound round, String key, Forecast forecast) {
        boolean fits = forecast.fitting().contains(round.round().host());
        String sentence = count(key, forecast.expected(), fits ? 1 : 0, 1);
        return forecast.reach() < round.number()
                ? sentence
                : say("forecast.earlier-matches", sentence, forecast.chances().size());
    }

    private static String count(String key, Expectation expected, int moreHits, int moreChances) {
        String weapon = GameWords.name(expected.weapon());
        String cue = expected.cue() == null ? "" : GameWords.name(expected.cue());
        return say(key, weapon, expected.hits() + moreHits, expected.chances() + moreChances, cue);
    }
}
