package rpsls.daily.circle;

import static rpsls.ui.Words.say;

import java.time.LocalDate;
import java.time.format.TextStyle;
import java.util.Optional;
import org.jsoup.nodes.Element;
import rpsls.board.GameWords;
import rpsls.daily.PuzzleResult;
import rpsls.daily.PuzzleWords;
import rpsls.daily.Week;
import rpsls.ui.Markup;

/** A circle's week: a row for each member and a column for each puzzle. */
final class WeekGrid extends Markup {
    WeekGrid() {
        super("div");
    }

    void show(CircleWeek results, Week week, LocalDate today) {
        fill(root -> addWeek(root.appendElement("table"), results, week, today));
    }

    private static void addWeek(Element table, CircleWeek results, Week week, LocalDate today) {
        table.appendElement("caption").text(CircleWords.week(week));
        Element heads = table.appendElement("thead").appendElement("tr");
        cell(heads, "th", "", say("side.player")).attr("scope", "col");
        for (LocalDate day : week.days()) {
            String letter = PuzzleWords.weekday(day, TextStyle.NARROW_STANDALONE);
            cell(heads, "th", letter, PuzzleWords.weekday(day, TextStyle.FULL_STANDALONE))
                    .attr("scope", "col")
                    .attr("aria-current", day.equals(today) ? "date" : "false");
        }
        heads.appendElement("th").attr("scope", "col").text(say("circle.total"));
        Element body = table.appendElement("tbody");
        results.ranked().forEach(member -> addRow(body.appendElement("tr"), results, member, week));
    }

    private static void addRow(Element row, CircleWeek results, CircleWeek.Member member, Week week) {
        row.attr("aria-current", String.valueOf(member.own()));
        row.appendElement("th")
                .attr("scope", "row")
                .appendElement("span")
                .addClass("member")
                .attr("data-place", results.placeOf(member).map(String::valueOf).orElse(""))
                .text(GameWords.label(member.label()));
        for (LocalDate day : week.days()) {
            Optional<PuzzleResult> played = Optional.ofNullable(member.results().get(day));
            Element cell = cell(row, "td", played.map(PuzzleWords::mark).orElse(""), PuzzleWords.result(played));
            played.ifPresent(result -> describe(cell.attr("data-puzzle", day.toString()), result));
        }
        int total = results.isEarlier() ? member.earlierWins() : member.cracked();
        cell(row, "td", String.valueOf(total), CircleWords.total(results, member));
    }

    private static void describe(Element cell, PuzzleResult result) {
        cell.attr("data-wins", String.valueOf(result.wins()))
                .child(0)
                .addClass("day-mark")
                .addClass(result.kind().slug());
        if (result.isCracked()) {
            cell.attr("data-cracked", String.valueOf(result.rounds()));
        }
    }

    private static Element cell(Element row, String tag, String seen, String spoken) {
        Element cell = row.appendElement(tag);
        cell.appendElement("span").attr("aria-hidden", "true").text(seen);
        cell.appendElement("span").addClass("visually-hidden").text(spoken);
        return cell;
    }
}
