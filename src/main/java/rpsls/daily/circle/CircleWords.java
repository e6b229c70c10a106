package rpsls.daily.circle;

import static java.util.stream.Collectors.joining;
import static rpsls.ui.Words.isolated;
import static rpsls.ui.Words.say;

import java.util.List;
import rpsls.board.GameWords;
import rpsls.daily.PuzzleWords;
import rpsls.daily.Week;
import rpsls.player.Name;
import rpsls.ui.Words;

/** A circle in the language of the page. */
final class CircleWords {
    private CircleWords() {}

    static String name(Circle circle) {
        return circle.name().map(Name::text).orElseGet(() -> say("circle.unnamed"));
    }

    static String week(Week week) {
        return say("circle.week", PuzzleWords.date(week.monday()));
    }

    /** How many are in it, and who looks after it. */
    static String about(CircleWeek results) {
        CircleWeek.Member keeper = results.keeper();
        return say("circle.members", results.circle().size()) + " · "
                + (keeper.own() ? say("circle.keeper.you") : say("circle.keeper", GameWords.label(keeper.label())));
    }

    /** A sentence that takes the winners' names and their number. */
    static String winners(String key, List<CircleWeek.Member> winners) {
        return say(
                key,
                Words.list(winners.stream()
                        .map(member -> GameWords.label(member.label()))
                        .toList()),
                winners.size());
    }

    /** The week as a few lines for a chat. It has no link, because whoever has that can join. */
    static String toShare(CircleWeek results, Week week) {
        String title = "🖖 " + isolated(name(results.circle())) + " · " + week(week) + "\n";
        return results.ranked().stream().map(member -> line(results, member)).collect(joining("\n", title, ""));
    }

    private static String line(CircleWeek results, CircleWeek.Member member) {
        return say("circle.line", GameWords.label(member.label()), total(results, member));
    }

    /** What a member has made of a week. */
    static String total(CircleWeek results, CircleWeek.Member member) {
        return results.isEarlier()
                ? say("circle.total.earlier", member.earlierWins())
                : say("circle.total.cracked", member.cracked(), member.rounds());
    }
}
