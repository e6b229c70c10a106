package rpsls.daily;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.List;

/** Monday to Sunday, which is how the puzzles get harder. */
record Week(LocalDate monday) {
    static Week of(LocalDate day) {
        return new Week(day.with(DayOfWeek.MONDAY));
    }

    LocalDate sunday() {
        return monday.plusDays(6);
    }

    List<LocalDate> days() {
        return monday.datesUntil(monday.plusWeeks(1)).toList();
    }
}
