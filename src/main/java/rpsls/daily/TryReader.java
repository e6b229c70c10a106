package rpsls.daily;

import static rpsls.rules.Seat.GUEST;

import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;
import rpsls.daily.PuzzleAddress.Closed;
import rpsls.match.MatchHistory;
import rpsls.match.MatchId;
import rpsls.match.Matches;
import rpsls.match.Seals;
import rpsls.match.Snapshot;
import rpsls.match.StoredMatch;
import rpsls.match.StoredRound;
import rpsls.opponent.habit.SecretHabit;
import rpsls.player.PlayerId;
import rpsls.rules.Format;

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
        Try own = table.find(id).orElse(null);
        StoredMatch match = matches.find(id).orElse(null);
        if (own == null || match == null || !player.equals(match.host()) || own.dropped()) {
            return Optional.empty();
        }
        List<StoredRound> rounds = history.recentRounds(match);
        Snapshot board = match.snapshot(player, rounds);
        ZonedDateTime now = clock.instant().atZone(zone);
        Optional<DailySnapshot.Ending> ending = own.result().map(result -> ending(player, own, result, now));
        return Optional.of(new DailySnapshot(
                own.day(),
                own.isLateAt(now),
                rounds.isEmpty() && hasNeverThrown(table.triesOf(player)),
                own.toBeat(),
                board,
                match.sealsOf(GUEST, rounds),
                ending,
                ending.flatMap(finished -> untilNext(player, now))));
    }

    /** What a player is about to be shown. Their browser has yet to tell its time zone, so it goes by their last. */
    Optional<DailySnapshot> upcoming(PlayerId player, PuzzleAddress address) {
        PlayerTries tries = table.triesOf(player);
        ZoneOffset zone = tries.lastOffset();
        LocalDate today = LocalDate.ofInstant(clock.instant(), zone);
        if (whyClosed(player, address, zone).isPresent()) {
            return Optional.empty();
        }
        Optional<LocalDate> asked = dayOf(address);
        return (asked.isPresent()
                        ? tries.on(asked.get())
                        : tries.current(clock.instant().atZone(zone)))
                .flatMap(own -> read(player, own.id(), zone))
                .or(() -> Optional.of(new DailySnapshot(
                        asked.orElse(today),
                        asked.filter(today::isAfter).isPresent(),
                        hasNeverThrown(tries),
                        address.beat().flatMap(table::find).flatMap(Try::result),
                        Snapshot.unbegun(SecretHabit.VARIANT, Format.FIVE_IN_A_ROW),
                        Seals.NONE,
                        Optional.empty(),
                        Optional.empty())));
    }

    /** The day that an address names, by its date or by a finished try. */
    Optional<LocalDate> dayOf(PuzzleAddress address) {
        return address.beat().isPresent() ? result(address.beat().get()).map(Try::day) : address.parsedDate();
    }

    /** A player can always go back to a try that they have begun. */
    Optional<Closed> whyClosed(PlayerId player, PuzzleAddress address, ZoneId zone) {
        if (address.equals(PuzzleAddress.CURRENT)) {
            return Optional.empty();
        }
        LocalDate day = dayOf(address).orElse(null);
        LocalDate today = LocalDate.ofInstant(clock.instant(), zone);
        if (day == null) {
            return Optional.of(Closed.UNKNOWN);
        }
        if (table.triesOf(player).on(day).filter(own -> own.rounds() > 0).isPresent()) {
            return Optional.empty();
        }
        return day.isAfter(today)
                ? Optional.of(Closed.NOT_YET)
                : Optional.of(Closed.TOO_OLD).filter(reason -> day.isBefore(today.minusDays(Puzzle.PAST_DAYS)));
    }

    Optional<Try> find(MatchId id) {
        return table.find(id);
    }

    /** Whether a try is finished, and has not been dropped since. */
    boolean isFinished(MatchId id) {
        return result(id).filter(own -> !own.dropped()).isPresent();
    }

    /** The streak in the ending of one of a player's tries, or 0 while that try has no ending. */
    int streakShownBy(MatchId id, PlayerId player, ZoneId zone) {
        return result(id)
                .map(finished -> table.triesOf(player)
                        .record(clock.instant().atZone(zone))
                        .streak())
                .orElse(0);
    }

    /** A try whose score can be passed on. */
    Optional<Try> result(MatchId id) {
        return table.find(id).filter(Try::isFinished);
    }

    /** The days before today that can be played late, the latest first. */
    List<DailyRecord.Day> pastDays(PlayerId player, ZoneId zone) {
        PlayerTries tries = table.triesOf(player);
        LocalDate today = LocalDate.ofInstant(clock.instant(), zone);
        return IntStream.rangeClosed(1, Puzzle.PAST_DAYS)
                .mapToObj(ago -> tries.day(today.minusDays(ago), today))
                .toList();
    }

    /** Whether today's puzzle is still to be done. Every page asks, so no earlier try is read. */
    boolean hasPuzzleToPlay(PlayerId player, ZoneId zone) {
        LocalDate today = LocalDate.ofInstant(clock.instant(), zone);
        return !table.triesOf(player, today).nextDay().isAfter(today);
    }

    /** Whether someone could still play a day's puzzle, and so should not be shown its weapons. */
    boolean couldStillPlay(PlayerId viewer, LocalDate day) {
        return table.triesOf(viewer)
                .on(day)
                .filter(own -> own.rounds() > 0)
                .map(begun -> !begun.isFinished())
                .orElseGet(() -> Puzzle.isOpenAnywhere(day, clock.instant()));
    }

    private static boolean hasNeverThrown(PlayerTries tries) {
        return tries.all().stream().allMatch(own -> own.rounds() == 0);
    }

    private DailySnapshot.Ending ending(PlayerId player, Try own, PuzzleResult result, ZonedDateTime now) {
        return new DailySnapshot.Ending(
                table.puzzle(own.day()).secret().habit(),
                result,
                table.triesOf(player).record(now),
                table.othersThan(own).filter(others -> others.players() >= FEWEST_OTHERS));
    }

    private Optional<Duration> untilNext(PlayerId player, ZonedDateTime now) {
        LocalDate next = table.triesOf(player, now.toLocalDate()).nextDay();
        return next.isAfter(now.toLocalDate())
                ? Optional.of(Duration.between(now.truncatedTo(ChronoUnit.MINUTES), next.atStartOfDay(now.getZone())))
                : Optional.empty();
    }
}
