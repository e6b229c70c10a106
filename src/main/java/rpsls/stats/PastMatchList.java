package rpsls.stats;

import static rpsls.ui.Address.urlOf;
import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.UnorderedList;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import rpsls.board.GameWords;
import rpsls.board.ReplayPage;
import rpsls.match.MatchHistory;
import rpsls.match.MatchId;
import rpsls.match.PastMatch;
import rpsls.match.PuzzleMode;
import rpsls.player.Name;
import rpsls.player.PlayerId;
import rpsls.rules.Format;
import rpsls.ui.BrowserZone;
import rpsls.ui.Components;
import rpsls.ui.Pager;

/** A player's matches, a page at a time, each leading to its replay. */
final class PastMatchList extends Div {

    private static final int PAGE = 8;

    private final MatchHistory history;
    private final List<PuzzleMode> puzzles;
    private final PlayerId player;
    private final Set<MatchId> leftOut;
    private final UnorderedList list = withId(styled(new UnorderedList(), "rows"), "past-matches");
    private final Pager pager = new Pager(say("stats.newer"), say("stats.older"), this::turn);

    /** The last match of each page before the one on show. */
    private final Deque<PastMatch> passed = new ArrayDeque<>();

    private final DateTimeFormatter dates = DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
            .withLocale(getLocale())
            .withZone(BrowserZone.named());

    private List<PastMatch> page = List.of();

    PastMatchList(MatchHistory history, List<PuzzleMode> puzzles, PlayerId player, Set<MatchId> leftOut) {
        this.leftOut = leftOut;
        this.history = history;
        this.puzzles = puzzles;
        this.player = player;
        addClassName("stack");
        add(list, pager);
        load();
    }

    private void turn(int direction) {
        if (direction < 0) {
            passed.pollLast();
        } else if (!page.isEmpty()) {
            passed.addLast(page.get(page.size() - 1));
        }
        load();
    }

    private void load() {
        List<PastMatch> andOneMore = history.newestFirst(player, passed.peekLast(), PAGE + 1);
        page = andOneMore.stream().limit(PAGE).toList();
        pager.show(!passed.isEmpty(), andOneMore.size() > PAGE);
        list.removeAll();
        page.stream()
                .filter(match -> !leftOut.contains(match.id()))
                .forEach(match -> list.add(new ListItem(puzzleRow(match).orElseGet(() -> row(match)))));
    }

    /** The row of a match that is a puzzle, which only five in a row can win or lose. */
    private Optional<Anchor> puzzleRow(PastMatch match) {
        Optional<Anchor> row = puzzles.stream()
                .filter(mode -> mode.owns(match))
                .findFirst()
                .map(mode -> mode.summaryOf(match))
                .map(summary -> Components.row(
                        urlOf(ReplayPage.class, match.id()),
                        summary.title(),
                        dates.format(match.startedAt()),
                        summary.score(),
                        summary.state()));
        if (match.format() == Format.FIVE_IN_A_ROW) {
            row.ifPresent(link -> attribute(link, "data-outcome", match.result()));
        }
        return row;
    }

    private Anchor row(PastMatch match) {
        String opponent = match.computer()
                .map(computer -> say("opponent." + computer))
                .or(() -> match.friend().map(Name::text))
                .orElseGet(() -> say("side.friend"));
        String open =
                match.format() == Format.ENDLESS ? "so-far" : match.status().isOver() ? "abandoned" : "under-way";
        Anchor row = Components.row(
                urlOf(ReplayPage.class, match.id()),
                opponent,
                say("format." + match.format().slug()) + " · " + dates.format(match.startedAt()),
                GameWords.score(match.score(), match.seat()),
                match.result().map(GameWords::name).orElseGet(() -> say("stats." + open)));
        attribute(row, "data-outcome", match.result());
        return row;
    }
}
