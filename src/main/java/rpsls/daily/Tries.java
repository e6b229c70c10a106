package rpsls.daily;

import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import rpsls.match.FirstMover;
import rpsls.match.MatchChanged;
import rpsls.match.MatchHistory;
import rpsls.match.MatchId;
import rpsls.match.Matches;
import rpsls.match.Throw;
import rpsls.opponent.Choice;
import rpsls.opponent.habit.SecretHabit;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.player.PlayersMerged;
import rpsls.rules.Format;
import rpsls.rules.Match;
import rpsls.rules.Refusal;
import rpsls.rules.Result;
import rpsls.rules.Status;

/** The changes to a player's tries. Each is one transaction. */
@Service
@Transactional
class Tries {
    private final Matches matches;
    private final MatchHistory history;
    private final PuzzleTable table;
    private final Players players;
    private final ApplicationEventPublisher events;
    private final Clock clock;

    Tries(
            Matches matches,
            MatchHistory history,
            PuzzleTable table,
            Players players,
            ApplicationEventPublisher events,
            Clock clock) {
        this.matches = matches;
        this.history = history;
        this.table = table;
        this.players = players;
        this.events = events;
        this.clock = clock;
    }

    /** The player's current try, which is opened for them if they have none. */
    MatchId open(PlayerId player, ZoneId zone) {
        players.enrol(player);
        ZonedDateTime now = clock.instant().atZone(zone);
        return table.triesOf(player).current(now).map(Try::id).orElseGet(() -> open(player, zone, now.toLocalDate()));
    }

    /** The player's one try at a day. One that was opened on its day but never begun starts afresh, and late. */
    MatchId open(PlayerId player, ZoneId zone, LocalDate day) {
        players.enrol(player);
        ZonedDateTime now = clock.instant().atZone(zone);
        table.triesOf(player).all().stream()
                .filter(old -> old.rounds() == 0
                        && old.day().isBefore(now.toLocalDate().minusDays(old.late() ? Puzzle.PAST_DAYS : 0)))
                .forEach(old -> matches.deleteIfUnplayed(old.id()));
        return table.triesOf(player).on(day).map(Try::id).orElseGet(() -> {
            Choice opening = new Choice(table.chooseIfNew(day).secret().opening());
            Match match = Match.start(SecretHabit.VARIANT, Format.FIVE_IN_A_ROW);
            MatchId id = matches.create(Try.MODE, player, null, match, FirstMover.computer(made -> opening))
                    .id();
            table.addTry(id, player, day, now);
            return id;
        });
    }

    /** The player's try at the puzzle of a shared result, with that result to beat unless it is their own. */
    MatchId openToBeat(PlayerId player, ZoneId zone, MatchId result) {
        Try shared = table.find(result).orElseThrow();
        MatchId own = open(player, zone, shared.day());
        if (!own.equals(result)) {
            table.setResultToBeat(own, shared.result().orElseThrow());
        }
        return own;
    }

    Optional<Refusal> play(PlayerId player, ZoneId zone, Throw thrown) {
        Try own = table.find(thrown.matchId()).orElse(null);
        if (own == null) {
            return Optional.of(Refusal.STALE);
        }
        ZonedDateTime now = clock.instant().atZone(zone);
        FirstMover creature = FirstMover.computer(
                played -> new Choice(table.puzzle(own.day()).secret().after(history.roundsAfter(played))));
        Result<MatchChanged> result =
                matches.change(own.id(), Try.MODE, creature, match -> match.play(player, thrown, now.toInstant()));
        result.accepted().map(MatchChanged::match).ifPresent(match -> {
            if (!own.late() && Puzzle.isOverdue(own.day(), thrown.round() - 1, now)) {
                table.markLate(own.id());
            }
            if (match.status().isOver()) {
                table.setResult(own.id(), PuzzleResult.of(match.status(), match.score()));
                events.publishEvent(new ResultChanged(player));
            }
        });
        return result.refusal();
    }

    /** Linking two browsers gives no second try at a day: of two, the one that has got less far is dropped. */
    @EventListener
    void handOver(PlayersMerged merged) {
        PlayerTries owners = table.triesOf(merged.into());
        for (Try joining : table.triesOf(merged.from()).all()) {
            owners.on(joining.day()).ifPresent(own -> drop(Collections.max(List.of(own, joining), Try.BEST_FIRST)));
        }
        table.handOver(merged);
    }

    private void drop(Try second) {
        matches.change(second.id(), Try.MODE, match -> match.withStatus(Status.ABANDONED));
        table.drop(second.id());
    }
}
