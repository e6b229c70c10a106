package rpsls.stats;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Svg;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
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
        add(
                TellsCard.of(rounds, variant),
                box(
                        "figures",
                        figure("stats.rounds", say("stats.number", results.total())),
                        figure("stats.won", say("stats.share", (double) results.wins() / results.total())),
                        figure("stats.streak", say("stats.number", results.streak())),
                        figure("stats.best-streak", say("stats.number", results.bestStreak()))),
                box(
                        "columns",
                        chart("stats.weapons", new WeaponChart(rounds, variant), say("stats.weapons.about")),
                        chart(
                                "stats.next",
                                new HeatMap(rounds, variant),
                                say("stats.next.about", 1.0 / variant.size()))));
    }

    private static Div figure(String key, String value) {
        return styled(new Div(new Span(value), new Span(say(key))), "card");
    }

    private static Section chart(String titleKey, Svg chart, String caption) {
        chart.getElement().getClassList().add("chart");
        return card(say(titleKey), chart, styled(new Paragraph(caption), "muted"));
    }
}
