package rpsls.daily.circle;

import static java.util.stream.Collectors.joining;
import static rpsls.ui.Words.isolated;
import static rpsls.ui.Words.say;

import rpsls.board.GameWords;
import rpsls.daily.PuzzleWords;
import rpsls.daily.Week;
import rpsls.player.Name;

/** A circle in the language of the page. */
final class CircleWords {
    private CircleWords() {}

    static String name(Circle circle) {
        return circle.name().map(Name::text).orElseGet(() -> say("circle.unnamed"));
    }

    static String week(Week week) {
        return say("circle.week", PuzzleWords.date(week.monday()));
    }

    /** The week as a few lines for a chat. It has no link, because whoever has that can join. */
    static String toShare(CircleWeek results, Week week) {
        String title = "🖖 " + isolated(name(results.circle())) + " · " + week(week) + "\n";
        return results.ranked().stream().map(CircleWords::line).collect(joining("\n", title, ""));
    }

    private static String line(CircleWeek.Member member) {
        int days = member.results().size();
        String named = member.named() > 0 ? " 🎯×" + member.named() : "";
        return say("circle.line", GameWords.label(member.label()), member.wins(), days) + named;
    }
}
