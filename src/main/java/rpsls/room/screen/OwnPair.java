package rpsls.room.screen;

import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.muted;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import rpsls.room.RoomSnapshot;
import rpsls.room.game.Bracket;
import rpsls.room.game.Entrant;
import rpsls.room.game.Scoreboard;

/** A viewer's own part in a knockout: whom they face or follow, the pair to watch, and the last throws that concerned them. */
final class OwnPair extends Div {
    private List<Object> builtFor = List.of();

    OwnPair() {
        addClassName("own-pair");
    }

    void show(RoomSnapshot view) {
        Scoreboard board = view.scoreboard();
        Optional<Bracket> bracket = Bracket.of(board)
                .filter(any ->
                        !view.hosting() || view.own().filter(Entrant::plays).isPresent());
        Optional<Bracket.Pair> wonFinal = Bracket.wonFinal(board).filter(any -> !view.hosting());
        setVisible(bracket.isPresent() || wonFinal.isPresent());
        if (!isVisible()) {
            return;
        }
        List<Object> content = List.of(
                board.moment(),
                board.players(),
                view.hosting(),
                wonFinal.map(Bracket.Pair::both).orElseGet(() -> board.inViewOf(view.own())).stream()
                        .map(entrant -> view.label(entrant.number()))
                        .toList());
        if (!content.equals(builtFor)) {
            builtFor = content;
            removeAll();
            bracket.ifPresent(under -> build(view, under));
            wonFinal.ifPresent(
                    pair -> add(finalScore(view, pair.one(), pair.other()), exchange(view, pair.one(), pair.other())));
        }
    }

    private void build(RoomSnapshot view, Bracket bracket) {
        Optional<Entrant> own = view.own().filter(Entrant::plays);
        Bracket.Pair watched = bracket.watchedBy(own).orElseThrow();
        Optional<Entrant> champion = own.filter(entrant -> !entrant.isIn()).map(bracket::championOf);
        Optional<Entrant> playing = own.filter(watched::has);
        playing.ifPresent(self -> add(named(view, "rival", watched.against(self))));
        champion.ifPresent(followed -> add(named(view, "champion", followed)));
        if (view.hosting()) {
            return;
        }
        Entrant near = champion.or(() -> own).filter(watched::has).orElse(watched.one());
        if (bracket.stageSize() == 2) {
            add(finalScore(view, near, watched.against(near)));
        } else if (playing.isEmpty()) {
            String key =
                    own.filter(self -> bracket.meetsWinnerOf(self, watched)).isPresent()
                            ? "knockout.meet-winner"
                            : "knockout.now";
            add(styled(
                    new Paragraph(say(
                            key,
                            RoomWords.name(view, near.number()),
                            RoomWords.name(view, watched.against(near).number()))),
                    "watched"));
        }
        bracket.lastSeenBy(own).ifPresent(last -> {
            Entrant first = Stream.of(own, champion)
                    .flatMap(Optional::stream)
                    .filter(last::has)
                    .findFirst()
                    .orElse(last.one());
            if (!watched.has(first) || !watched.has(last.against(first))) {
                add(muted(say("knockout.just-now")));
            }
            add(exchange(view, first, last.against(first)));
        });
    }

    private static Div finalScore(RoomSnapshot view, Entrant near, Entrant far) {
        return box(
                "final-score",
                new Span(RoomWords.name(view, near.number())),
                new Span(say("board.score", Bracket.winsInTheFinal(near), Bracket.winsInTheFinal(far))),
                new Span(RoomWords.name(view, far.number())));
    }

    private static Exchange exchange(RoomSnapshot view, Entrant near, Entrant far) {
        Exchange exchange = new Exchange(view, near, far);
        attribute(exchange, "role", "img");
        attribute(exchange, "aria-label", KnockoutWords.exchange(view, near, far));
        return exchange;
    }

    /** The hook holds the name alone, after a label. */
    private static Div named(RoomSnapshot view, String id, Entrant entrant) {
        return box(
                "named",
                new Span(say("knockout." + id) + " "),
                withId(new Span(RoomWords.name(view, entrant.number())), id));
    }
}
