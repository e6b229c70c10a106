package rpsls.daily;

import static rpsls.rules.Seat.GUEST;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import org.springframework.util.CollectionUtils;
import rpsls.match.MatchHistory;
import rpsls.match.MatchId;
import rpsls.match.Matches;
import rpsls.match.Snapshot;
import rpsls.match.StoredRound;
import rpsls.player.PlayerId;
import rpsls.rules.Status;

/** Reads a try, and leaves out what its player may not see yet. */
@Component
class TryReader {
    /** Fewer would say little, and might say too much of one friend. */
    private static final int FEWEST_OTHERS = 20;

    private final Matches matches;
    private final MatchHistory history;
    private final PuzzleTable table;
    private final Clock clock;

    TryReader(Matches matches, MatchHistory history, PuzzleTable table, Clock clock) {
        this.matches = matches;
        this.history = history;
        this.table = table;
        this.clock = clock;
    }

    Optional<DailySnapshot> read(PlayerId player, MatchId id, ZoneId zone) {
        return table.find(id)
                .flatMap(own -> matches.find(id)
                        .filter(match -> player.equals(match.host()) && match.status() != Status.ABANDONED)
                        .map(match -> {
                            List<StoredRound> rounds = history.recentRounds(match);
                            Snapshot board = match.snapshot(player, rounds);
                            return new DailySnapshot(
                                    own.day(),
                                    board,
                                    match.sealHash(),
                                    Optional.ofNullable(CollectionUtils.lastElement(rounds))
                                            .flatMap(round -> round.sealOf(GUEST)),
                                    board.status().isOver() ? Tries.guesses(table.puzzle(own.day()), board) : List.of(),
                                    own.guess().map(guess -> ending(player, own, guess, zone)));
                        }));
    }

    /** What a player is about to be shown. Their browser has yet to tell its time zone, so it goes by their last. */
    DailySnapshot upcoming(PlayerId player) {
        List<Try> tries = table.triesOf(player);
        ZoneOffset zone = tries.stream().map(Try::offset).findFirst().orElse(ZoneOffset.UTC);
        LocalDate today = LocalDate.ofInstant(clock.instant(), zone);
        return Try.current(tries, today)
                .flatMap(own -> read(player, own.id(), zone))
                .orElseGet(() -> new DailySnapshot(
                        today,
                        Snapshot.unbegun(Puzzle.VARIANT, Puzzle.FORMAT),
                        Optional.empty(),
                        Optional.empty(),
                        List.of(),
                        Optional.empty()));
    }

    Optional<LocalDate> dayOf(MatchId id) {
        return table.find(id).map(Try::day);
    }

    /** Whether someone could still play a day's puzzle, and so should not be shown its weapons. */
    boolean couldStillPlay(PlayerId viewer, LocalDate day) {
        Instant now = clock.instant();
        return table.triesOf(viewer).stream()
                .filter(own -> own.day().equals(day) && own.rounds() > 0)
                .findFirst()
                .map(begun -> begun.guess().isEmpty() && Puzzle.isOpenAnywhere(day.plusDays(1), now))
                .orElseGet(() -> Puzzle.isOpenAnywhere(day, now));
    }

    private DailySnapshot.Ending ending(PlayerId player, Try own, PuzzleHabit guess, ZoneId zone) {
        PuzzleHabit habit = table.puzzle(own.day()).habit();
        return new DailySnapshot.Ending(
                habit,
                guess.equals(habit),
                Try.streak(table.triesOf(player), own.day()),
                Optional.of(table.othersThan(own)).filter(others -> others.players() >= FEWEST_OTHERS),
                Duration.between(clock.instant(), own.day().plusDays(1).atStartOfDay(zone)));
    }
}
