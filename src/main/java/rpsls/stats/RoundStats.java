package rpsls.stats;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.figure;
import static rpsls.ui.Components.muted;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Svg;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import java.util.List;
import rpsls.match.tells.Played;
import rpsls.rules.Variant;

/** The tells and charts of one variant's rounds. */
final class RoundStats extends Div {

    RoundStats(List<Played> rounds, Variant variant) {
        addClassName("pile");
        Results results = Results.of(rounds.stream().map(Played::outcome));
        add(TellsCard.of(rounds, variant));
        add(box(
                "figures",
                count("stats.rounds", results.total()),
                figure(new Span(say("stats.share", (double) results.wins() / results.total())), say("stats.won")),
                count("stats.streak", results.streak()),
                count("stats.best-streak", results.bestStreak())));
        Section weapons = chart("stats.weapons", new WeaponChart(rounds, variant), say("stats.weapons.about"));
        Section next = chart("stats.next", new HeatMap(rounds, variant), say("stats.next.about", 1.0 / variant.size()));
        add(box("columns", weapons, next));
    }

    private static Div count(String key, int number) {
        return figure(new Span(say("stats.number", number)), say(key, number));
    }

    private static Section chart(String titleKey, Svg chart, String caption) {
        chart.getElement().getClassList().add("chart");
        return card(say(titleKey), chart, muted(caption));
    }
}
