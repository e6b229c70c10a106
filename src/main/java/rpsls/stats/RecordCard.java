package rpsls.stats;

import static java.util.stream.Collectors.groupingBy;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.muted;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.html.UnorderedList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import rpsls.match.PastMatch;

/** The record against each computer and against friends. */
final class RecordCard {
    private RecordCard() {}

    /** @param matches newest first */
    static Section of(List<PastMatch> matches) {
        UnorderedList rows = styled(new UnorderedList(), "records");
        matches.stream()
                .sorted(Comparator.comparing(match -> match.computer().isEmpty()))
                .collect(groupingBy(PastMatch::computer, LinkedHashMap::new, Collectors.toList()))
                .forEach((computer, own) ->
                        rows.add(row(say(computer.map("opponent."::concat).orElse("stats.friends")), own)));
        return withId(card(say("stats.record"), rows, muted(say("stats.record.window", matches.size()))), "record");
    }

    private static ListItem row(String name, List<PastMatch> matches) {
        Results results = Results.of(matches.stream()
                .sorted(Comparator.comparing(PastMatch::lastPlayedAt))
                .flatMap(match -> match.result().stream()));
        int rounds = matches.stream().mapToInt(match -> match.score().rounds()).sum();
        int won = matches.stream()
                .mapToInt(match -> match.score().wins(match.seat()))
                .sum();
        String detail = say("stats.record.detail", won, rounds, results.streak(), results.bestStreak());
        return new ListItem(new Span(name), new Span(results.inWords()), muted(detail));
    }
}
