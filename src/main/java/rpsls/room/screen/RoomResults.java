package rpsls.room.screen;

import static rpsls.ui.Components.card;
import static rpsls.ui.Components.muted;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Section;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import rpsls.board.GameWords;
import rpsls.player.Label;
import rpsls.room.RoomSnapshot;
import rpsls.room.game.Bracket;
import rpsls.room.game.Goal;
import rpsls.room.game.Phase;
import rpsls.room.game.Role;
import rpsls.room.game.Scoreboard;
import rpsls.room.game.Standing;
import rpsls.rules.Weapon;
import rpsls.ui.Markup;
import rpsls.ui.ShareButton;

/** What has come of the game so far: the last round's throws, the standings or the teams, the pool, and past games. */
final class RoomResults extends Div {
    private List<Object> builtFor = List.of();

    RoomResults() {
        addClassName("results");
    }

    void show(RoomSnapshot view) {
        Scoreboard board = view.scoreboard();
        boolean listsAll = view.listsAll();
        List<Label> named = Stream.concat(
                        view.standings().stream().map(Standing::number),
                        board.ranking().teams().stream().flatMap(List::stream))
                .map(view::label)
                .toList();
        List<Label> fewLeft =
                listsAll || Bracket.of(board).isPresent() || board.goal().keepsScore()
                        ? List.of()
                        : board.inViewOf(view.own()).stream()
                                .map(entrant -> view.label(entrant.number()))
                                .toList();
        List<Object> content =
                List.of(board.moment(), board.phase(), board.ranking(), named, view.pastGames(), listsAll, fewLeft);
        if (content.equals(builtFor)) {
            return;
        }
        builtFor = content;
        removeAll();
        if (board.phase() == Phase.LOBBY && !view.pastGames().isEmpty()) {
            add(card(say("room.past-games"), pastGames(view)));
        }
        if (!fewLeft.isEmpty()) {
            add(card(
                    say("room.fate.in"),
                    Markup.list("ul", "still-in", fewLeft, (row, label) -> row.text(GameWords.label(label)))));
        }
        if (board.rounds() > 0 && view.pool().isEmpty() && board.goal() != Goal.KNOCKOUT) {
            add(styled(card(say("board.round", board.rounds()), lastThrows(board)), "last-throws"));
        }
        if (!board.ranking().teams().isEmpty() && listsAll) {
            add(styled(card(say("room.teams"), teams(view)), "ranking"));
        }
        if (!view.standings().isEmpty()) {
            Section ranking = styled(card(say("room.standings"), standings(view)), "ranking");

            if (!RoomWords.lotNote(board).isEmpty()) {
                ranking.add(muted(RoomWords.lotNote(board)));
            }
            if (board.phase() == Phase.FINISHED && listsAll) {
                ranking.add(styled(
                        new ShareButton("share-standings", say("action.share"), RoomWords.toShare(view)), "pill"));
            }
            add(ranking);
        }
        view.pool().ifPresent(pool -> add(new PoolChart(pool, board.setup().variant())));
    }

    /** A row for each weapon. Those that have gone out are struck through, so it does not rest on colour. */
    private static Markup lastThrows(Scoreboard board) {
        Stream<Weapon> thrown = board.setup().variant().weapons().stream()
                .filter(weapon -> board.last().thrown().count(weapon) > 0);
        return Markup.list("ul", "throws", thrown.toList(), (row, weapon) -> {
            row.attr("data-weapon", weapon.slug())
                    .attr("class", board.left(weapon, Role.OUT) ? "thrown gone" : "thrown");
            row.appendElement("b").text(RoomWords.thrown(weapon, board.last().thrown()));
            row.appendElement("span").text(" " + RoomWords.fate(weapon, board));
        });
    }

    private static Markup standings(RoomSnapshot view) {
        return Markup.list("ol", "standings", view.standings(), (row, standing) -> {
            row.attr("aria-current", String.valueOf(view.isOwn(standing.number())));
            row.appendElement("b").text(standing.place() + ". ");
            row.appendElement("span").text(RoomWords.name(view, standing.number()));
            Goal goal = view.scoreboard().goal();
            row.appendElement("small").addClass("lot").text(RoomWords.lotMark(standing, goal));
            row.appendElement("small").text(RoomWords.score(standing, goal));
        });
    }

    private static Markup teams(RoomSnapshot view) {
        return withId(new Markup("dl"), "team-list").fill(list -> {
            for (List<Integer> team : view.scoreboard().ranking().teams()) {
                Element group = list.appendElement("div");
                group.appendElement("dt").text(say("room.team", list.childrenSize()));
                team.forEach(number -> group.appendElement("dd").text(RoomWords.name(view, number)));
            }
        });
    }

    private static Markup pastGames(RoomSnapshot view) {
        return Markup.list("ul", "past-games", view.pastGames(), (row, game) -> {
            String key = game.goal().picksLast() ? "room.past.lost" : "room.past.won";
            row.appendElement("b").text(say(key, GameWords.label(game.picked())));
            row.appendElement("span").text(" " + RoomWords.title(game.goal(), game.question()));
            row.appendElement("small").text(" " + RoomWords.ago(Duration.between(game.endedAt(), view.readAt())));
        });
    }
}
