package rpsls.solo;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import rpsls.match.Rounds;
import rpsls.match.SoloSettings;
import rpsls.match.StoredMatch;
import rpsls.match.StoredRound;
import rpsls.opponent.Habit;
import rpsls.opponent.Opponent;
import rpsls.opponent.OpponentKind;
import rpsls.player.PlayerId;

/**
 * The opponent of a session, kept in memory between throws. It is a cache: it knows which stored round it has seen up
 * to, and is restored from storage whenever another session, or a failed write, has left it out of step.
 */
final class LiveOpponent {

    private final PlayerId player;
    private final Rounds rounds;
    private final RandomGenerator random;

    private @Nullable Opponent opponent;
    private String matchId = "";
    private int roundsSeen;

    LiveOpponent(PlayerId player, Rounds rounds, RandomGenerator random) {
        this.player = player;
        this.rounds = rounds;
        this.random = random;
    }

    /** Lends out the opponent of a stored match. Unless it is handed back with {@link #keep}, it is forgotten. */
    Opponent take(StoredMatch stored, List<StoredRound> recent) {
        Opponent inStep = isInStepWith(stored) ? opponent : null;
        opponent = null;
        if (inStep != null) {
            return inStep;
        }
        Habit habit = requireNonNull(stored.computer()).habit();
        return habit == null
                ? restore(SoloSettings.of(stored))
                : teach(habit.create(stored.match().variant(), random), recent);
    }

    /** The opponent for a match that is about to replace another. The Mind Reader goes on from one to the next. */
    Opponent takeForNewMatch(SoloSettings settings, @Nullable Habit habit, @Nullable StoredMatch replaced) {
        if (habit != null) {
            return habit.create(settings.variant(), random);
        }
        boolean goesOn = replaced != null
                && SoloSettings.of(replaced).with(settings.format()).equals(settings);
        return replaced != null && goesOn ? take(replaced, List.of()) : restore(settings);
    }

    /** Keeps an opponent that has seen every round up to this state of its match. */
    void keep(Opponent upToDate, StoredMatch stored) {
        opponent = upToDate;
        matchId = stored.id();
        roundsSeen = stored.match().score().rounds();
    }

    private boolean isInStepWith(StoredMatch stored) {
        return stored.id().equals(matchId) && stored.match().score().rounds() == roundsSeen;
    }

    private Opponent restore(SoloSettings settings) {
        Opponent fresh = settings.opponent().create(settings.variant(), random);
        return settings.opponent() == OpponentKind.MIND_READER
                ? teach(fresh, rounds.latestSolo(player, settings.variant(), OpponentKind.MEMORY))
                : fresh;
    }

    private static Opponent teach(Opponent pupil, List<StoredRound> history) {
        history.forEach(stored -> pupil.observe(stored.round()));
        return pupil;
    }
}
