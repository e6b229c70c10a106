package rpsls.daily;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.List;

/** A week of puzzles, from Monday to Sunday. */
public record Week(LocalDate monday) {
    public static Week of(LocalDate day) {
        return new Week(day.with(DayOfWeek.MONDAY));
    }

    public LocalDate sunday() {
        return monday.plusDays(6);
    }

    public List<LocalDate> days() {
        return monday.datesUntil(monday.plusWeeks(1)).toList();
    }
}
