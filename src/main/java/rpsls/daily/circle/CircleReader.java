package rpsls.daily.circle;

import static java.util.stream.Collectors.groupingBy;

import java.time.Clock;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import rpsls.daily.PuzzleResult;
import rpsls.daily.Week;
import rpsls.daily.circle.CircleTable.Result;
import rpsls.player.Looks;
import rpsls.player.PlayerId;

/** Reads circles. Only a member gets to see who is in one, and how they did. */
@Component
class CircleReader {
    private final CircleTable table;
    private final Clock clock;

    CircleReader(CircleTable table, Clock clock) {
        this.table = table;
        this.clock = clock;
    }

    /** Reads a circle for a member, or for someone who has its present link while it is not full. */
    Optional<CircleSnapshot> read(CircleLink link, PlayerId viewer, ZoneId zone, int weeksAgo) {
        LocalDate today = LocalDate.ofInstant(clock.instant(), zone);
        Week week = Week.of(today.minusWeeks(weeksAgo));
        return table.find(link.id())
                .map(circle -> {
                    Optional<CircleWeek> results = results(circle, viewer, week.monday(), week.sunday());
                    return new CircleSnapshot(
                            circle,
                            results,
                            week,
                            weeksAgo > 0
                                    ? results.map(CircleWeek::leaders).orElse(List.of())
                                    : newWinners(circle, viewer, today),
                            today,
                            today.plusDays(1).atStartOfDay(zone).toInstant());
                })
                .filter(seen -> seen.results().isPresent()
                        || (seen.circle().link().equals(link) && !seen.circle().isFull()));
    }

    /** Why {@link #read} has nothing for a link: a part of the keys {@code circle.closed.REASON.*}. */
    String whyClosed(CircleLink link) {
        return table.find(link.id())
                .filter(circle -> link.isWhole())
                .map(circle -> circle.link().equals(link) ? "full" : "replaced")
                .orElse("unknown");
    }

    /** A player's circles, each with one day's results. */
    List<CircleWeek> on(LocalDate day, PlayerId player) {
        return table.of(player).stream()
                .flatMap(circle -> results(circle, player, day, day).stream())
                .toList();
    }

    /** On a Monday, who won the week before, if the viewer is a member. */
    List<CircleWeek.Member> newWinners(Circle circle, PlayerId viewer, LocalDate day) {
        return day.getDayOfWeek() == DayOfWeek.MONDAY
                ? results(circle, viewer, day.minusWeeks(1), day.minusDays(1))
                        .map(CircleWeek::leaders)
                        .orElse(List.of())
                : List.of();
    }

    List<Circle> of(PlayerId player) {
        return table.of(player);
    }

    private Optional<CircleWeek> results(Circle circle, PlayerId viewer, LocalDate first, LocalDate last) {
        List<CircleTable.Member> members = table.members(circle.id());
        if (members.stream().noneMatch(member -> member.player().equals(viewer))) {
            return Optional.empty();
        }
        Map<Integer, Map<LocalDate, PuzzleResult>> results = table.results(circle.id(), first, last).stream()
                .collect(groupingBy(Result::number, Collectors.toMap(Result::day, Result::result)));
        Looks looks = new Looks();
        Stream<CircleWeek.Member> week = members.stream()
                .map(member -> new CircleWeek.Member(
                        looks.label(member.number(), member.name()),
                        member.player().equals(viewer),
                        results.getOrDefault(member.number(), Map.of())));
        return Optional.of(new CircleWeek(circle, week.toList()));
    }
}
