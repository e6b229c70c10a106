package rpsls.daily.circle;

import static java.util.stream.Collectors.joining;
import static rpsls.ui.Address.urlOf;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.rows;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Section;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import rpsls.board.GameWords;
import rpsls.ui.Components;

/** A player's circles as a list of links. */
final class CircleRows {
    private static final int MOST_NAMED = 4;

    private CircleRows() {}

    static Section of(List<Circle> circles) {
        return list(circles.stream().map(circle -> row(circle, "", "", say("circle.members", circle.size()))));
    }

    /** A row for each circle, with its best few on a day and how many have played. */
    static Section onDay(LocalDate day, List<CircleWeek> circles) {
        return list(circles.stream().map(results -> {
            List<CircleWeek.Member> played = results.ranked().stream()
                    .filter(member -> member.results().containsKey(day))
                    .toList();
            String best = played.stream()
                    .filter(member -> member.own() || played.indexOf(member) < MOST_NAMED)
                    .map(member -> (member.own() ? say("side.you") : GameWords.label(member.label())) + "\u00a0"
                            + member.wins() + (member.named() > 0 ? "\u00a0🎯" : ""))
                    .collect(joining(" · "));
            String count = say("daily.wins-of", played.size(), results.members().size());
            return row(results.circle(), best, count, say("circle.have-played"));
        }));
    }

    private static Anchor row(Circle circle, String detail, String how, String state) {
        return Components.row(urlOf(CircleView.class, circle.link()), CircleWords.name(circle), detail, how, state);
    }

    private static Section list(Stream<Anchor> circles) {
        return card(say("circle.yours"), rows(circles));
    }
}
