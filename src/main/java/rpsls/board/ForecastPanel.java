package rpsls.board;

import static rpsls.ui.Components.attribute;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.dom.Element;
import rpsls.match.StoredRound;
import rpsls.opponent.Forecast;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/** The chance that the Mind Reader gave each weapon in a round, and its one line. A tap opens its reason. */
public final class ForecastPanel extends Div {
    private final Element bars = new Element("ul");
    private final Element line = new Element("summary");
    private final Element reason = new Element("p");

    public ForecastPanel(String id) {
        setId(id);
        addClassName("forecast");
        getStyle().set("--you", "'" + say("side.you") + "'");
        bars.setAttribute("aria-label", say("forecast.title"));
        line.setAttribute("aria-live", "polite");
        getElement().appendChild(bars, new Element("details").appendChild(line, reason));
    }

    public void show(StoredRound round, Variant variant) {
        round.forecast()
                .ifPresentOrElse(
                        forecast -> showBars(forecast, round.round().host(), variant), bars::removeAllChildren);
        line.setProperty("innerText", ForecastWords.line(round));
        reason.setProperty("innerText", ForecastWords.reason(round, variant));
    }

    private void showBars(Forecast forecast, Weapon thrown, Variant variant) {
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
            attribute(bar, "aria-current", weapon == thrown ? "true" : null);
        }
        bars.setProperty("style", heights.toString());
    }
}
