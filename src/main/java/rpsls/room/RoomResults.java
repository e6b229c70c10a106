package rpsls.room;

import static rpsls.ui.Components.card;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Section;
import java.time.Duration;
import java.util.List;
import org.jsoup.nodes.Element;
import rpsls.board.GameWords;
import rpsls.rules.Melee;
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
        List<Object> content = List.of(
                room.moment(),
                room.stage(),
                room.teams(),
                view.standings(),
                view.pastGames(),
                view.named().isEmpty());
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
        if (room.teams() > 0 && !view.named().isEmpty()) {
            add(styled(card(say("room.teams"), teams(view)), "ranking"));
        }
        if (!view.standings().isEmpty()) {
            Section ranking = styled(card(say("room.standings"), standings(view)), "ranking");
            if (room.stage() == Room.Stage.FINISHED && !view.named().isEmpty()) {
                ranking.add(styled(new LightButton("copy-standings", say("room.copy"), () -> offerText(view)), "pill"));
            }
            add(ranking);
        }
        view.pool().ifPresent(pool -> add(new PoolChart(pool, room.options().variant())));
    }

    /** A row for each weapon. Those that have gone out are struck through, so it does not rest on colour. */
    private static Markup lastThrows(Room room) {
        return withId(new Markup("ul"), "throws")
                .fill(list -> room.options().variant().weapons().stream()
                        .filter(weapon -> room.last().count(weapon) > 0)
                        .forEach(weapon -> {
                            Element row = list.appendElement("li")
                                    .attr("data-weapon", weapon.slug())
                                    .attr(
                                            "class",
                                            room.last()
                                                            .keeps(
                                                                    weapon,
                                                                    room.options()
                                                                            .goal())
                                                    ? "thrown"
                                                    : "thrown gone");
                            row.appendElement("b")
                                    .text(say(
                                            "room.thrown",
                                            GameWords.name(weapon),
                                            room.last().count(weapon)));
                            row.appendElement("span").text(" " + RoomWords.fate(weapon, room));
                        }));
    }

    private static Markup standings(RoomSnapshot view) {
        return withId(new Markup("ol"), "standings")
                .fill(list -> view.standings().forEach(standing -> {
                    Element row =
                            list.appendElement("li").attr("aria-current", String.valueOf(view.isOwn(standing.label())));
                    row.appendElement("b").text(standing.place() + ". ");
                    row.appendElement("span").text(GameWords.label(standing.label()));
                    row.appendElement("small").text(RoomWords.detail(standing, view.room()));
                }));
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
        return withId(new Markup("ul"), "past-games")
                .fill(list -> view.pastGames().forEach(game -> {
                    Element row = list.appendElement("li");
                    row.appendElement("b")
                            .text(say(
                                    game.goal() == Melee.Goal.LOSER ? "room.past.lost" : "room.past.won",
                                    GameWords.label(game.picked())));
                    row.appendElement("span").text(" " + RoomWords.title(game.goal(), game.question()));
                    row.appendElement("small")
                            .text(" " + RoomWords.ago(Duration.between(game.endedAt(), view.readAt())));
                }));
    }

    private static void offerText(RoomSnapshot view) {
        TitledDialog dialog = new TitledDialog(say("room.copy"));
        dialog.add(new CopyableText("standings-text", RoomWords.toShare(view)));
        dialog.open();
    }
}
