package rpsls.daily;

import static java.util.stream.Collectors.joining;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Routes.urlOf;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.UnorderedList;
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
        return list(circles.stream()
                .map(circle -> Components.row(
                        urlOf(CircleView.class, circle.link()),
                        CircleWords.name(circle),
                        "",
                        "",
                        say("circle.members", circle.size()))));
    }

    /** With the best few of each on a day, and how many have played. */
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
            return Components.row(
                    urlOf(CircleView.class, results.circle().link()),
                    CircleWords.name(results.circle()),
                    best,
                    say("daily.wins-of", played.size(), results.members().size()),
                    say("circle.have-played"));
        }));
    }

    private static Section list(Stream<Anchor> rows) {
        UnorderedList list = styled(new UnorderedList(), "rows");
        rows.forEach(row -> list.add(new ListItem(row)));
        return card(say("circle.yours"), list);
    }
}
