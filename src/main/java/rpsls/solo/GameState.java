package rpsls.solo;

import static java.util.Objects.requireNonNull;

import com.vaadin.flow.spring.annotation.VaadinSessionScope;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import rpsls.match.MatchChanged;
import rpsls.match.MatchHistory;
import rpsls.match.MatchId;
import rpsls.match.Snapshot;
import rpsls.match.StoredRound;
import rpsls.match.Throw;
import rpsls.opponent.Opponent;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.rules.Refusal;
import rpsls.rules.Result;
import rpsls.rules.Score;

/**
 * Runs solo play for one browser session. The database is the truth and this is a copy of it: the session may vanish at
 * any moment, and the next one picks up where it was. Vaadin's session lock keeps it to one thread at a time.
 */
@Component
@VaadinSessionScope
class GameState {

    private record NewMatch(SoloSettings settings, Optional<Score> toBeat) {}

    private final PlayerId player;
    private final Players players;
    private final SoloMatches matches;
    private final SoloTable table;
    private final MatchHistory history;
    private final Opponents opponents;
    private final Clock clock;

    private @Nullable SoloMatch current;
    private List<StoredRound> recent = List.of();

    /** The match that was left in play for the current one, while that is only just beginning. */
    private Optional<SoloMatch> left = Optional.empty();

    /** The opponent has seen every round of the current match. Whenever that is in doubt it is dropped, and restored on demand. */
    private @Nullable Opponent opponent;

    /** The player's {@link Players#merges} as last read. A merge brings rounds that the opponent has not seen. */
    private int merges;

    GameState(
            PlayerId player,
            Players players,
            SoloMatches matches,
            SoloTable table,
            MatchHistory history,
            Opponents opponents,
            Clock clock) {
        this.player = player;
        this.players = players;
        this.matches = matches;
        this.table = table;
        this.history = history;
        this.opponents = opponents;
        this.clock = clock;
    }

    /** Plays a throw. Unless it is refused, the round is committed when this returns. */
    Optional<Refusal> play(Throw thrown) {
        Opponent playing = opponent();
        opponent = null;
        Result<MatchChanged> result = matches.play(player, current(), thrown, playing);
        opponent = playing;
        result.accepted()
                .ifPresentOrElse(
                        played -> {
                            current = current().with(played.match());
                            remember(played.revealed().orElseThrow());
                        },
                        this::resume);
        return result.refusal();
    }

    /** Only the round on show needs what was sealed with it. */
    private void remember(StoredRound round) {
        int kept = Snapshot.recentIn(current().settings().format()) - 1;
        Stream<StoredRound> earlier = recent.stream().skip(Math.max(0, recent.size() - kept));
        recent = Stream.concat(earlier.map(StoredRound::withoutSeal), Stream.of(round))
                .toList();
    }

    SoloSnapshot snapshot() {
        return SoloSnapshot.of(current(), player, recent, left);
    }

    /** Catches up with the player's stored match, or starts their first. */
    void resume() {
        if (!catchUp()) {
            start(SoloSettings.DEFAULT);
        }
    }

    /** The player has just opened the page. */
    void arrive(AddressSettings asked) {
        newMatchFor(asked).ifPresent(this::start);
    }

    /** What {@link #arrive} is going to lead to, without starting a match. */
    SoloSnapshot upcoming(AddressSettings asked) {
        return newMatchFor(asked)
                .map(next -> SoloSnapshot.unbegun(next.settings, next.toBeat))
                .orElseGet(this::snapshot);
    }

    /** Goes on with the current match if it has the wanted settings and is not over, and otherwise starts one. */
    void takeOn(UnaryOperator<SoloSettings> change) {
        resume();
        SoloSettings wanted = change.apply(current().settings());
        if (current().isOver() || !wanted.equals(current().settings())) {
            start(wanted);
        }
    }

    /** Starts a new match with the same settings, unless another tab has replaced this one. */
    void startOver(MatchId id) {
        resume();
        if (current().id().equals(id)) {
            start(current().settings());
        }
    }

    void undoLeaving(MatchId id) {
        matches.undoLeaving(player, id);
        resume();
    }

    void giveUp(MatchId id) {
        matches.giveUp(player, id);
        resume();
    }

    /** An address that asks for nothing shows a match that has just ended, but an old ending makes way. */
    private Optional<NewMatch> newMatchFor(AddressSettings asked) {
        SoloMatch stored = catchUp() ? current() : null;
        Optional<SoloMatch> rival =
                asked.toBeat().flatMap(table::find).filter(solo -> solo.stored().rounds() > 0);
        if (rival.isPresent()) {
            return rival.map(solo ->
                    new NewMatch(solo.settings(), Optional.of(solo.stored().score())));
        }
        SoloSettings wanted = asked.apply(stored == null ? SoloSettings.DEFAULT : stored.settings());
        boolean goesOn = stored != null
                && wanted.equals(stored.settings())
                && !(asked.asksForAnything() ? stored.isOver() : stored.endedLongBefore(clock.instant(), recent));
        return goesOn ? Optional.empty() : Optional.of(new NewMatch(wanted, Optional.empty()));
    }

    private void start(SoloSettings settings) {
        start(new NewMatch(settings, Optional.empty()));
    }

    private void start(NewMatch wanted) {
        SoloSettings settings = wanted.settings;
        boolean keepsOpponent = current != null
                && current.secret() == null
                && current.settings().with(settings.format()).equals(settings);
        Opponent next = keepsOpponent ? opponent() : opponents.create(player, settings);
        Optional<SoloMatch> started = matches.start(player, current, settings, wanted.toBeat, next);
        if (started.isPresent()) {
            load(started.get());
            opponent = next;
        } else {
            resume();
        }
    }

    /** Returns whether the player has a stored match. */
    private boolean catchUp() {
        Optional<SoloMatch> stored = table.current(player);
        stored.ifPresent(solo -> {
            load(solo);
            dropOpponentAfterMerge();
        });
        return stored.isPresent();
    }

    private void dropOpponentAfterMerge() {
        int now = players.merges(player);
        if (now != merges) {
            merges = now;
            opponent = null;
        }
    }

    private void load(SoloMatch solo) {
        if (current == null
                || !current.id().equals(solo.id())
                || current.stored().rounds() != solo.stored().rounds()) {
            recent = history.recentRounds(solo.stored());
            opponent = null;
            left = solo.stored().rounds() > 1 ? Optional.empty() : table.left(player);
        }
        current = solo;
    }

    private Opponent opponent() {
        if (opponent == null) {
            opponent = opponents.restore(player, current());
        }
        return opponent;
    }

    private SoloMatch current() {
        return requireNonNull(current, "resume() comes first");
    }
}
