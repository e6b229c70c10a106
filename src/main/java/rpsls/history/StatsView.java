package rpsls.history;

import static rpsls.ui.Parts.box;
import static rpsls.ui.Parts.card;
import static rpsls.ui.Parts.styled;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import java.util.List;
import java.util.Map;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.player.PlayerId;
import rpsls.rules.Variant;
import rpsls.ui.Choices;
import rpsls.ui.Frame;
import rpsls.ui.Message;

/** A player's own game. Its figures cover a window, so the page costs the same however long the history is. */
@Route(value = "stats", layout = Frame.class)
public final class StatsView extends Div implements HasDynamicTitle {

    private static final int MATCHES = 200;
    private static final int ROUNDS = 1000;

    private final Paragraph window = styled(new Paragraph(), "muted");
    private final Div charts = new Div();

    StatsView(PlayerId player, Archive archive, YourData data) {
        addClassName("page");
        List<PastMatch> matches = archive.newestFirst(player, null, MATCHES);
        Map<Variant, List<Played>> rounds = archive.latestRounds(matches, ROUNDS);
        if (matches.isEmpty()) {
            addClassName("narrow");
            add(
                    new Message(
                            LineAwesomeIcon.CHART_BAR,
                            say("stats.empty.title"),
                            say("stats.empty.text"),
                            Message.playLink()),
                    data.section(player));
            return;
        }

        Div heading = box("heading", new Div(new H2(say("stats.title")), window));
        Variant latest = matches.get(0).variant();
        if (rounds.size() > 1) {
            Choices<Variant> variant = Choices.of("weapons", List.of(Variant.values()), latest);
            variant.addValueChangeListener(change -> show(rounds, change.getValue()));
            heading.add(variant);
        }
        show(rounds, latest);
        add(
                heading,
                charts,
                box(
                        "columns",
                        box("pile", RecordCard.of(matches), data.section(player)),
                        card(say("stats.past"), new PastMatches(archive, player))));
    }

    private void show(Map<Variant, List<Played>> rounds, Variant variant) {
        List<Played> played = rounds.getOrDefault(variant, List.of());
        window.setText(say("stats.window", played.size(), variant.size(), ROUNDS, MATCHES));
        charts.removeAll();
        charts.add(new RoundStats(played, variant));
    }

    @Override
    public String getPageTitle() {
        return say("app.page-title", say("nav.stats"));
    }
}
