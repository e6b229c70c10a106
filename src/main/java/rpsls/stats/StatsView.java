package rpsls.stats;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Components.write;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.vaadin.lineawesome.LineAwesomeIcon;
import org.vaadin.lineawesome.LineAwesomeIconUrl;
import rpsls.match.MatchHistory;
import rpsls.match.MatchId;
import rpsls.match.PastMatch;
import rpsls.match.UntoldResults;
import rpsls.match.tells.Played;
import rpsls.player.PlayerId;
import rpsls.rules.Variant;
import rpsls.shell.MainLayout;
import rpsls.shell.StatsSection;
import rpsls.ui.Choices;
import rpsls.ui.MessagePanel;

/** A player's own game. Its figures cover a window, so the page costs the same however long the history is. */
@Route(value = "stats", layout = MainLayout.class)
@Menu(order = 8, title = "nav.stats", icon = LineAwesomeIconUrl.CHART_BAR)
@PageTitle("nav.stats")
public final class StatsView extends Div {

    private static final int MATCHES = 200;
    private static final int ROUNDS = 1000;

    private final Paragraph window = styled(new Paragraph(), "muted");
    private final Div charts = new Div();

    StatsView(
            PlayerId player,
            MatchHistory history,
            LatestRounds latestRounds,
            UntoldResults results,
            List<StatsSection> sections) {
        addClassName("page");
        Set<MatchId> untold = results.untoldTo(player);
        List<PastMatch> matches = history.newestFirst(player, null, MATCHES).stream()
                .filter(match -> !untold.contains(match.id()))
                .toList();
        if (!untold.isEmpty()) {
            add(withId(styled(new Paragraph(say("stats.untold")), "muted"), "untold"));
        }
        List<PastMatch> ownWays =
                matches.stream().filter(match -> !match.isPuzzle()).toList();
        Map<Variant, List<Played>> rounds = latestRounds.of(ownWays, ROUNDS);
        if (matches.isEmpty()) {
            addClassName("narrow");
            add(new MessagePanel(
                    LineAwesomeIcon.CHART_BAR,
                    say("stats.empty.title"),
                    say("stats.empty.text"),
                    MessagePanel.playLink()));
            sections.forEach(section -> add(section.create(player)));
            return;
        }

        Div heading = box("heading", new Div(new H2(say("stats.title")), window));
        ownWays.stream()
                .max(Comparator.comparing(PastMatch::lastPlayedAt))
                .map(PastMatch::variant)
                .ifPresent(latest -> {
                    if (rounds.size() > 1) {
                        Choices<Variant> variant = Choices.of("weapons", List.of(Variant.values()), latest);
                        variant.addValueChangeListener(change -> show(rounds, change.getValue()));
                        heading.add(variant);
                    }
                    show(rounds, latest);
                });
        Div pile = box("pile", RecordCard.of(matches));
        sections.forEach(section -> pile.add(section.create(player)));
        add(heading, charts, box("columns", pile, card(say("stats.past"), new PastMatchList(history, player, untold))));
    }

    private void show(Map<Variant, List<Played>> rounds, Variant variant) {
        List<Played> played = rounds.getOrDefault(variant, List.of());
        write(window, say("stats.window", played.size(), variant.size(), ROUNDS, MATCHES));
        charts.removeAll();
        charts.add(new RoundStats(played, variant));
    }
}
