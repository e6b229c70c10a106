package rpsls.daily;

import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import rpsls.match.FirstMover;
import rpsls.match.MatchHistory;
import rpsls.match.MatchId;
import rpsls.match.Matches;
import rpsls.match.Snapshot;
import rpsls.match.StoredMatch;
import rpsls.match.Throw;
import rpsls.opponent.Choice;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.player.PlayersMerged;
import rpsls.rules.Match;
import rpsls.rules.Refusal;
import rpsls.rules.Status;

/** The changes to a player's tries. Each is one transaction. */
@Service
@Transactional
class Tries {
    private final Matches matches;
    private final MatchHistory history;
    private final PuzzleTable table;
    private final Players players;
    private final Clock clock;

    Tries(Matches matches, MatchHistory history, PuzzleTable table, Players players, Clock clock) {
        this.matches = matches;
        this.history = history;
        this.table = table;
        this.players = players;
        this.clock = clock;
    }

    /** The player's current try, which is opened for them if they have none. */
    MatchId open(PlayerId player, ZoneId zone) {
        players.enrol(player);
        ZonedDateTime now = clock.instant().atZone(zone);
        List<Try> tries = table.triesOf(player);
        return Try.current(tries, now.toLocalDate()).map(Try::id).orElseGet(() -> {
            tries.stream().filter(old -> old.rounds() == 0).forEach(old -> matches.deleteIfUnplayed(old.id()));
            Puzzle puzzle = table.drawIfNew(now.toLocalDate());
            StoredMatch match = matches.create(
                    Try.MODE,
                    player,
                    null,
                    Match.start(Puzzle.VARIANT, Puzzle.FORMAT),
                    FirstMover.computer(made -> new Choice(puzzle.opening())));
            table.addTry(match.id(), puzzle.day(), now.getOffset());
            return match.id();
        });
    }

    Optional<Refusal> play(PlayerId player, Throw thrown) {
        FirstMover creature = FirstMover.computer(played -> new Choice(puzzleOf(thrown.matchId())
                .habit()
                .weaponFor(thrown.round() + 1, played.revealed().orElseThrow().round())));
        return matches.change(
                        thrown.matchId(), Try.MODE, creature, match -> match.play(player, thrown, clock.instant()))
                .refusal();
    }

    /** Takes the guess at one of the four places. */
    void guess(PlayerId player, MatchId id, int place) {
        matches.find(id)
                .filter(match -> player.equals(match.host()) && match.status() == Status.COMPLETED)
                .ifPresent(match -> {
                    Puzzle puzzle = puzzleOf(id);
                    PuzzleHabit guess = guesses(puzzle, match.snapshot(player, history.recentRounds(match)))
                            .get(place);
                    table.setGuess(
                            id,
                            guess,
                            guess.equals(puzzle.habit()),
                            match.match().score().hostWins());
                });
    }

    static List<PuzzleHabit> guesses(Puzzle puzzle, Snapshot match) {
        return PuzzleHabits.guesses(
                puzzle, match.recent(), match.matchId().text().hashCode());
    }

    /** Linking two browsers gives no second try at a day: of two, the one that has got less far stops where it is. */
    @EventListener
    void stopSecondTries(PlayersMerged merged) {
        Set<LocalDate> days = new HashSet<>();
        Stream.of(merged.into(), merged.from())
                .flatMap(player -> table.triesOf(player).stream())
                .sorted(Try.ORDER)
                .filter(further -> !days.add(further.day()))
                .forEach(second -> matches.change(second.id(), Try.MODE, match -> match.withStatus(Status.ABANDONED)));
    }

    private Puzzle puzzleOf(MatchId id) {
        return table.puzzle(table.find(id).orElseThrow().day());
    }
}
