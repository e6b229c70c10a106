package rpsls.stats;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.muted;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.vaadin.lineawesome.LineAwesomeIcon;
import org.vaadin.lineawesome.LineAwesomeIconUrl;
import rpsls.match.MatchHistory;
import rpsls.match.MatchId;
import rpsls.match.PastMatch;
import rpsls.match.PuzzleMode;
import rpsls.match.UntoldResults;
import rpsls.match.tells.Calls;
import rpsls.match.tells.LatestRounds;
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

    private final Div charts = box("pile");

    StatsView(
            PlayerId player,
            MatchHistory history,
            LatestRounds latestRounds,
            UntoldResults results,
            List<PuzzleMode> puzzles,
            List<StatsSection> sections) {
        addClassName("page");
        Set<MatchId> untold = results.untoldTo(player);
        List<PastMatch> matches = latestRounds.matchesOf(player, untold);
        if (!untold.isEmpty()) {
            add(withId(muted(say("stats.untold")), "untold"));
        }
        if (matches.isEmpty()) {
            addClassName("narrow");
            add(new MessagePanel(LineAwesomeIcon.CHART_BAR, "stats.empty", MessagePanel.playLink()));
            sections.forEach(section -> add(section.create(player)));
            return;
        }

        List<PastMatch> ownWays = latestRounds.withoutPuzzles(matches);
        Map<Variant, List<Played>> rounds = latestRounds.played(matches);
        Consumer<Variant> showVariant = variant -> show(
                variant,
                latestRounds.calls(matches, variant),
                rounds.getOrDefault(variant, List.of()),
                ownWays.size() < matches.size());
        Variant latest = ownWays.stream()
                .max(Comparator.comparing(PastMatch::lastPlayedAt))
                .map(PastMatch::variant)
                .orElse(Variant.LIZARD_SPOCK);
        showVariant.accept(latest);
        Div heading = box("heading", new H2(say("stats.title")));
        if (ownWays.stream().anyMatch(match -> match.variant() != latest)) {
            Choices<Variant> variant = Choices.of("weapons", List.of(Variant.values()), latest);
            variant.addValueChangeListener(change -> showVariant.accept(change.getValue()));
            heading.add(variant);
        }
        Div pile = box("pile");
        if (!ownWays.isEmpty()) {
            pile.add(RecordCard.of(ownWays));
        }
        sections.forEach(section -> pile.add(section.create(player)));
        PastMatchList past = new PastMatchList(history, puzzles, player, untold);
        add(heading, charts, box("columns", pile, card(say("stats.past"), past)));
    }

    private void show(Variant variant, Calls calls, List<Played> played, boolean hasPuzzles) {
        charts.removeAll();
        charts.add(ProgressCard.of(calls, variant));
        if (hasPuzzles) {
            charts.add(muted(say("stats.no-puzzles")));
        }
        if (!played.isEmpty()) {
            charts.add(muted(say("stats.window", played.size(), variant.size())), new RoundStats(played, variant));
        }
    }
}
