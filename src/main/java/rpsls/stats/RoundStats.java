package rpsls.stats;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.muted;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Svg;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import java.util.List;
import rpsls.match.tells.Played;
import rpsls.rules.Variant;
import rpsls.ui.Components;

/** The tells and charts of one variant's rounds. */
final class RoundStats extends Div {

    RoundStats(List<Played> rounds, Variant variant) {
        addClassName("pile");
        Results results = Results.of(rounds.stream().map(Played::outcome));
        add(TellsCard.of(rounds, variant));
        add(box(
                "figures",
                figure("stats.rounds", say("stats.number", results.total())),
                figure("stats.won", say("stats.share", (double) results.wins() / results.total())),
                figure("stats.streak", say("stats.number", results.streak())),
                figure("stats.best-streak", say("stats.number", results.bestStreak()))));
        Section weapons = chart("stats.weapons", new WeaponChart(rounds, variant), say("stats.weapons.about"));
        Section next = chart("stats.next", new HeatMap(rounds, variant), say("stats.next.about", 1.0 / variant.size()));
        add(box("columns", weapons, next));
    }

    private static Div figure(String key, String value) {
        return Components.figure(new Span(value), say(key));
    }

    private static Section chart(String titleKey, Svg chart, String caption) {
        chart.getElement().getClassList().add("chart");
        return card(say(titleKey), chart, muted(caption));
    }
}
