package rpsls.stats;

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
import java.util.List;
import java.util.Optional;
import rpsls.match.PastMatch;

/** The record against each computer and against friends. */
final class RecordCard {

    private RecordCard() {}

    /** @param matches newest first */
    static Section of(List<PastMatch> matches) {
        UnorderedList rows = styled(new UnorderedList(), "records");
        matches.stream()
                .flatMap(match -> match.computer().stream())
                .distinct()
                .forEach(computer -> row(say("opponent." + computer), matches, Optional.of(computer))
                        .ifPresent(rows::add));
        row(say("stats.friends"), matches, Optional.empty()).ifPresent(rows::add);
        return withId(card(say("stats.record"), rows, muted(say("stats.record.window", matches.size()))), "record");
    }

    private static Optional<ListItem> row(String name, List<PastMatch> all, Optional<String> opponent) {
        List<PastMatch> matches = all.stream()
                .filter(match -> match.computer().equals(opponent))
                .sorted(Comparator.comparing(PastMatch::lastPlayedAt))
                .toList();
        if (matches.isEmpty()) {
            return Optional.empty();
        }
        Results results = Results.of(matches.stream().flatMap(match -> match.result().stream()));
        int rounds = matches.stream().mapToInt(match -> match.score().rounds()).sum();
        int won = matches.stream()
                .mapToInt(match -> match.score().wins(match.seat()))
                .sum();
        return Optional.of(new ListItem(
                new Span(name),
                new Span(say("stats.marks", results.wins(), results.draws(), results.losses())),
                muted(say("stats.record.detail", won, rounds, results.streak(), results.bestStreak()))));
    }
}
