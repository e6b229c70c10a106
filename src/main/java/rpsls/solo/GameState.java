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
import rpsls.match.Result;
import rpsls.match.Result.Accepted;
import rpsls.match.Rounds;
import rpsls.match.Snapshot;
import rpsls.match.SoloMatches;
import rpsls.match.SoloSettings;
import rpsls.match.StoredMatch;
import rpsls.match.StoredRound;
import rpsls.match.Throw;
import rpsls.opponent.Opponent;
import rpsls.player.PlayerId;
import rpsls.rules.Refusal;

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

    private @Nullable StoredMatch current;
    private List<StoredRound> recent = List.of();

    GameState(PlayerId player, SoloMatches matches, Rounds rounds, RandomGenerator random) {
        this.player = player;
        this.matches = matches;
        this.rounds = rounds;
        this.random = random;
    }

    /** Catches up with the player's stored match, or starts their first. */
    void resume() {
        choose(UnaryOperator.identity());
    }

    /** Goes on with the current match if it has the wanted settings, and otherwise starts one that has. */
    void choose(UnaryOperator<SoloSettings> change) {
        StoredMatch stored = matches.current(player).orElse(null);
        SoloSettings settings = stored == null ? SoloSettings.DEFAULT : SoloSettings.of(stored);
        SoloSettings wanted = change.apply(settings);
        load(stored != null && wanted.equals(settings) ? stored : start(stored, wanted));
    }

    /** Starts a new match with the same settings, unless another tab has already replaced this one. */
    void startOver(String matchId) {
        resume();
        StoredMatch stored = current();
        if (stored.id().equals(matchId)) {
            load(start(stored, SoloSettings.of(stored)));
        }
    }

    /** Plays a throw. When this returns the round is stored; when it throws, nothing has changed. */
    Optional<Refusal> play(Throw thrown) {
        if (!current().id().equals(thrown.matchId()) || current().match().openRound() != thrown.round()) {
            resume();
        }
        Opponent opponent = opponent(SoloSettings.of(current()));
        Result result = matches.play(player, thrown, round -> {
            opponent.observe(round);
            return opponent.choose();
        });
        if (result instanceof Accepted accepted) {
            advance(accepted.match(), requireNonNull(accepted.revealed()));
        } else {
            resume();
        }
        return result.refusal();
    }

    SoloSnapshot snapshot() {
        StoredMatch stored = current();
        return new SoloSnapshot(stored.snapshot(player, recent), SoloSettings.of(stored));
    }

    private StoredMatch start(@Nullable StoredMatch replaced, SoloSettings settings) {
        return matches.start(player, replaced, settings, opponent(settings).choose());
    }

    private Opponent opponent(SoloSettings settings) {
        return settings.opponent().create(settings.variant(), random);
    }

    private void load(StoredMatch stored) {
        recent = rounds.recent(stored);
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
