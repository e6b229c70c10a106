package rpsls.room;

import static rpsls.ui.Components.card;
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
import rpsls.rules.Melee;
import rpsls.rules.Weapon;
import rpsls.ui.CopyableText;
import rpsls.ui.LightButton;
import rpsls.ui.Markup;
import rpsls.ui.TitledDialog;

/** What has come of the game so far: the last round's throws, the standings or the teams, the pool, and past games. */
final class RoomResults extends Div {
    private List<Object> drawnFor = List.of();

    RoomResults() {
        addClassName("results");
    }

    void show(RoomSnapshot view) {
        Room room = view.room();
        boolean listsAll = !view.named().isEmpty();
        List<Object> content =
                List.of(room.moment(), room.stage(), room.teams(), view.standings(), view.pastGames(), listsAll);
        if (content.equals(drawnFor)) {
            return;
        }
        drawnFor = content;
        removeAll();
        if (room.stage() == Room.Stage.LOBBY && !view.pastGames().isEmpty()) {
            add(card(say("room.past-games"), pastGames(view)));
        }
        if (room.rounds() > 0 && view.pool().isEmpty()) {
            add(styled(card(say("board.round", room.rounds()), lastThrows(room)), "last-throws"));
        }
        if (room.teams() > 0 && listsAll) {
            add(styled(card(say("room.teams"), teams(view)), "ranking"));
        }
        if (!view.standings().isEmpty()) {
            Section ranking = styled(card(say("room.standings"), standings(view)), "ranking");
            if (room.stage() == Room.Stage.FINISHED && listsAll) {
                ranking.add(styled(new LightButton("copy-standings", say("room.copy"), () -> offerText(view)), "pill"));
            }
            add(ranking);
        }
        view.pool().ifPresent(pool -> add(new PoolChart(pool, room.options().variant())));
    }

    /** A row for each weapon. Those that have gone out are struck through, so it does not rest on colour. */
    private static Markup lastThrows(Room room) {
        Stream<Weapon> thrown = room.options().variant().weapons().stream()
                .filter(weapon -> room.last().count(weapon) > 0);
        return Markup.list("ul", "throws", thrown.toList(), (row, weapon) -> {
            row.attr("data-weapon", weapon.slug()).attr("class", room.keeps(weapon) ? "thrown" : "thrown gone");
            row.appendElement("b").text(RoomWords.thrown(weapon, room.last()));
            row.appendElement("span").text(" " + RoomWords.fate(weapon, room));
        });
    }

    private static Markup standings(RoomSnapshot view) {
        return Markup.list("ol", "standings", view.standings(), (row, standing) -> {
            row.attr("aria-current", String.valueOf(view.isOwn(standing.label())));
            row.appendElement("b").text(standing.place() + ". ");
            row.appendElement("span").text(GameWords.label(standing.label()));
            row.appendElement("small").text(RoomWords.detail(standing, view.room()));
        });
    }

    private static Markup teams(RoomSnapshot view) {
        return withId(new Markup("dl"), "team-list")
                .fill(list -> RoomWords.teams(view).forEach((team, names) -> {
                    Element group = list.appendElement("div");
                    group.appendElement("dt").text(say("room.team", team));
                    names.forEach(name -> group.appendElement("dd").text(name));
                }));
    }

    private static Markup pastGames(RoomSnapshot view) {
        return Markup.list("ul", "past-games", view.pastGames(), (row, game) -> {
            String key = game.goal() == Melee.Goal.LOSER ? "room.past.lost" : "room.past.won";
            row.appendElement("b").text(say(key, GameWords.label(game.picked())));
            row.appendElement("span").text(" " + RoomWords.title(game.goal(), game.question()));
            row.appendElement("small").text(" " + RoomWords.ago(Duration.between(game.endedAt(), view.readAt())));
        });
    }

    private static void offerText(RoomSnapshot view) {
        TitledDialog.show(say("room.copy"), new CopyableText("standings-text", RoomWords.toShare(view)));
    }
}
