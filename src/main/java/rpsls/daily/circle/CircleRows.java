package rpsls.daily.circle;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static rpsls.ui.Address.urlOf;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.rows;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import rpsls.board.GameWords;
import rpsls.daily.PuzzleResult;
import rpsls.daily.PuzzleWords;
import rpsls.ui.Components;

/** A player's circles as a list of links. */
final class CircleRows {
    private static final int MOST_NAMED = 4;

    private CircleRows() {}

    static Section of(List<Circle> circles) {
        return list(circles.stream().map(circle -> row(circle, "", "", say("circle.members", circle.size()))));
    }

    /** A circle's row under a puzzle: its best few on that day, how many have played, and any winners to announce. */
    static Anchor onDay(LocalDate day, CircleWeek results, List<CircleWeek.Member> winners) {
        List<CircleWeek.Member> played = results.ranked().stream()
                .filter(member -> member.results().containsKey(day))
                .toList();
        String best = played.stream()
                .filter(member -> member.own() || played.indexOf(member) < MOST_NAMED)
                .map(member -> (member.own() ? say("side.you") : GameWords.label(member.label())) + "\u00a0"
                        + mark(requireNonNull(member.results().get(day))))
                .collect(joining(" · "));
        String count = say("circle.some-of", played.size(), results.members().size());
        // The viewer has just finished, so with no result here they were late.
        String state = say(results.own().results().containsKey(day) ? "circle.have-played" : "circle.on-time");
        Anchor row = row(results.circle(), best, count, state);
        if (!winners.isEmpty()) {
            row.add(styled(new Span(CircleWords.winners("circle.won-last", winners)), "winners"));
        }
        return row;
    }

    /** A bare number is the round of a crack, so any other is told in words. */
    private static String mark(PuzzleResult result) {
        return result.isFiveInARow() ? PuzzleWords.mark(result) : "(" + PuzzleWords.result(result) + ")";
    }

    private static Anchor row(Circle circle, String detail, String how, String state) {
        return Components.row(urlOf(CircleView.class, circle.link()), CircleWords.name(circle), detail, how, state);
    }

    static Section list(Stream<Anchor> circles) {
        return card(say("circle.yours"), rows(circles));
    }
}
