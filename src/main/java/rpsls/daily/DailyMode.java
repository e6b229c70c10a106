package rpsls.daily;

import static rpsls.ui.Words.say;

import java.util.Optional;
import org.springframework.stereotype.Component;
import rpsls.match.PastMatch;
import rpsls.match.PuzzleMode;

/** Tells the stats page which matches are daily puzzles, and how each went. */
@Component
class DailyMode implements PuzzleMode {
    private final PuzzleTable table;

    DailyMode(PuzzleTable table) {
        this.table = table;
    }

    @Override
    public boolean owns(PastMatch match) {
        return match.mode().equals(Try.MODE);
    }

    /** The try may have been deleted since its match was listed. */
    @Override
    public Summary summaryOf(PastMatch own) {
        Optional<Try> found = table.find(own.id());

        String title =
                found.filter(Try::late).isPresent() ? say("daily.late", say("opponent.daily")) : say("opponent.daily");
        return new Summary(
                found.filter(Try::dropped).isPresent() ? say("stats.puzzle.dropped") : title,
                found.flatMap(Try::result).map(PuzzleWords::result).orElseGet(() -> say("daily.unfinished")),
                "");
    }
}
