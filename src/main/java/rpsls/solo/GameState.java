package rpsls.solo;

import static java.util.Objects.requireNonNull;

import com.vaadin.flow.spring.annotation.VaadinSessionScope;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import rpsls.match.Computer;
import rpsls.match.Result;
import rpsls.match.Result.Accepted;
import rpsls.match.Rounds;
import rpsls.match.Snapshot;
import rpsls.match.SoloMatches;
import rpsls.match.SoloSettings;
import rpsls.match.StoredMatch;
import rpsls.match.StoredRound;
import rpsls.match.Throw;
import rpsls.opponent.Habit;
import rpsls.opponent.Opponent;
import rpsls.opponent.OpponentKind;
import rpsls.player.PlayerId;
import rpsls.rules.Refusal;
import rpsls.rules.Status;

/**
 * Runs solo play for one browser session. The database is the truth and this is a copy of it: the session may vanish at
 * any moment, and the next one picks up where it was. Vaadin's session lock keeps it to one thread at a time.
 */
@Component
@VaadinSessionScope
class GameState {

    private final PlayerId player;
    private final SoloMatches matches;
    private final Rounds rounds;
    private final RandomGenerator random;
    private final LiveOpponent live;

    private @Nullable StoredMatch current;
    private List<StoredRound> recent = List.of();

    GameState(PlayerId player, SoloMatches matches, Rounds rounds, RandomGenerator random) {
        this.player = player;
        this.matches = matches;
        this.rounds = rounds;
        this.random = random;
        live = new LiveOpponent(player, rounds, random);
    }

    /** Catches up with the player's stored match, or starts their first. */
    void resume() {
        choose(UnaryOperator.identity());
    }

    /**
     * Goes on with the current match if it has the wanted settings, and otherwise starts one that has.
     *
     * @return the habit that the player gave up on by leaving a match
     */
    Optional<Habit> choose(UnaryOperator<SoloSettings> change) {
        StoredMatch stored = matches.current(player).orElse(null);
        SoloSettings settings = stored == null ? SoloSettings.DEFAULT : SoloSettings.of(stored);
        SoloSettings wanted = change.apply(settings);
        if (stored == null || !wanted.equals(settings)) {
            return start(stored, wanted);
        }
        load(stored);
        return Optional.empty();
    }

    /**
     * Starts a new match with the same settings, unless another tab has already replaced this one.
     *
     * @return the habit that the player gave up on by leaving a match
     */
    Optional<Habit> startOver(String matchId) {
        resume();
        return current().id().equals(matchId) ? start(current(), SoloSettings.of(current())) : Optional.empty();
    }

    void giveUp(String matchId) {
        matches.giveUp(player, matchId);
        resume();
    }

    /** Plays a throw. When this returns the round is stored; when it throws, nothing has changed. */
    Optional<Refusal> play(Throw thrown) {
        if (!isOpen(thrown)) {
            resume();
            if (!isOpen(thrown)) {
                return Optional.of(Refusal.STALE);
            }
        }
        Opponent opponent = live.take(current(), recent);
        Result result = matches.play(player, current(), thrown, round -> {
            opponent.observe(round);
            return opponent.choose();
        });
        if (result instanceof Accepted accepted) {
            advance(accepted.match(), requireNonNull(accepted.revealed()));
            live.keep(opponent, accepted.match());
        } else {
            resume();
        }
        return result.refusal();
    }

    SoloSnapshot snapshot() {
        return SoloSnapshot.of(current(), player, recent);
    }

    private boolean isOpen(Throw thrown) {
        return current().id().equals(thrown.matchId()) && current().match().openRound() == thrown.round();
    }

    private Optional<Habit> start(@Nullable StoredMatch replaced, SoloSettings settings) {
        Habit habit = settings.opponent() == OpponentKind.HABIT ? Habit.draw(random) : null;
        Opponent opponent = live.takeForNewMatch(settings, habit, replaced);
        Optional<StoredMatch> started = matches.start(player, replaced, settings, habit, opponent.choose());
        if (started.isEmpty()) {
            resume();
            return Optional.empty();
        }
        load(started.get());
        live.keep(opponent, started.get());
        return Optional.ofNullable(replaced)
                .filter(left -> left.match().status() == Status.PLAYING
                        && left.match().score().rounds() > 0)
                .map(StoredMatch::computer)
                .map(Computer::habit);
    }

    private void load(StoredMatch stored) {
        boolean known = current != null
                && current.id().equals(stored.id())
                && current.match().score().equals(stored.match().score());
        recent = known ? recent : rounds.recent(stored);
        current = stored;
    }

    private void advance(StoredMatch stored, StoredRound revealed) {
        recent = Stream.concat(recent.stream().skip(recent.size() < Snapshot.RECENT ? 0 : 1), Stream.of(revealed))
                .toList();
        current = stored;
    }

    private StoredMatch current() {
        return requireNonNull(current, "resume() comes first");
    }
}
