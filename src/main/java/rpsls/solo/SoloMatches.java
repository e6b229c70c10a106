package rpsls.solo;

import static rpsls.rules.Seat.GUEST;

import java.time.Clock;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import rpsls.match.MatchId;
import rpsls.match.MatchQuota;
import rpsls.match.Matches;
import rpsls.match.StoredMatch;
import rpsls.match.Throw;
import rpsls.match.ThrowResult;
import rpsls.opponent.Opponent;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.player.PlayersMerged;
import rpsls.rules.Match;
import rpsls.rules.Refusal;
import rpsls.rules.Score;
import rpsls.rules.Slugged;
import rpsls.rules.Status;

/** The changes to matches against the computer. Each is one transaction. */
@Service
@Transactional
class SoloMatches {

    private final Matches matches;
    private final SoloTable table;
    private final Players players;
    private final MatchQuota quota;
    private final Clock clock;
    private final RandomGenerator random;

    SoloMatches(
            Matches matches, SoloTable table, Players players, MatchQuota quota, Clock clock, RandomGenerator random) {
        this.matches = matches;
        this.table = table;
        this.players = players;
        this.quota = quota;
        this.clock = clock;
        this.random = random;
    }

    /**
     * Plays a throw on the match as the caller last saw it, shows the opponent the round, and stores its next move with
     * it. It is refused if that copy is behind, and the opponent may then have seen a round that was never played.
     */
    ThrowResult play(PlayerId player, SoloMatch seen, Throw thrown, Opponent opponent) {
        ThrowResult result = seen.stored().play(player, thrown, clock.instant());
        if (!(result instanceof ThrowResult.Played played)) {
            return result;
        }
        opponent.observe(played.revealed().orElseThrow().round());
        ThrowResult.Played answered = new ThrowResult.Played(
                seen.endedIfDue(played.match()).seal(GUEST, opponent.choose(), random), played.revealed());
        if (!matches.storeIfUpToDate(seen.stored(), answered)) {
            return new ThrowResult.Refused(Refusal.STALE);
        }
        if (thrown.round() == 1) {
            table.addNewcomer(player, played.match());
        }
        return answered;
    }

    /** Starts a match in place of the one that the caller last read. If another tab has moved on since, none starts. */
    Optional<SoloMatch> start(
            PlayerId player,
            @Nullable SoloMatch seen,
            SoloSettings settings,
            Optional<Score> toBeat,
            Opponent opponent) {
        quota.countNewMatch(player);
        players.enrol(player);
        StoredMatch current = lockCurrent(player);
        if (current != null) {
            if (seen == null
                    || !current.id().equals(seen.id())
                    || !current.match().equals(seen.stored().match())) {
                return Optional.empty();
            }
            leave(current);
        }
        StoredMatch stored = matches.create(
                        SoloMatch.MODE, player, null, Match.start(settings.variant(), settings.format()))
                .seal(GUEST, opponent.choose(), random);
        SoloMatch started = new SoloMatch(
                stored,
                settings.opponent(),
                opponent.secret().map(Slugged::name).orElse(null),
                toBeat);
        matches.store(stored);
        table.storeOpponent(started);
        table.makeCurrent(player, started.id());
        return Optional.of(started);
    }

    /** Abandons a match, which stays the player's current one. */
    void giveUp(PlayerId player, MatchId id) {
        matches.lock(id, SoloMatch.MODE)
                .filter(stored -> player.equals(stored.host()))
                .ifPresent(stored -> matches.store(stored.end(Status.ABANDONED)));
    }

    /** Goes back to the match that was left for this one, unless something has been thrown in this one. */
    void undoLeaving(PlayerId player, MatchId id) {
        players.enrol(player);
        boolean untouched = table.current(player)
                .filter(current -> current.id().equals(id))
                .flatMap(current -> matches.lock(id, SoloMatch.MODE))
                .filter(stored -> stored.rounds() == 0)
                .isPresent();
        SoloMatch left = table.previous(player).filter(SoloMatch::wasLeftInPlay).orElse(null);
        if (untouched && left != null) {
            matches.delete(id);
            matches.store(left.stored().withStatus(Status.PLAYING));
            table.makeCurrent(player, left.id());
        }
    }

    /** The player goes on with their own match, unless only the other's is under way. */
    @EventListener
    void handOver(PlayersMerged merged) {
        table.mergeNewcomers(merged);
        StoredMatch own = lockCurrent(merged.into());
        StoredMatch joining = lockCurrent(merged.from());
        if (joining == null) {
            return;
        }
        if (own != null && (own.isUnderWay() || !joining.isUnderWay())) {
            leave(joining);
        } else {
            Optional.ofNullable(own).ifPresent(this::leave);
            table.makeCurrent(merged.into(), joining.id());
        }
    }

    private @Nullable StoredMatch lockCurrent(PlayerId player) {
        return table.current(player)
                .flatMap(solo -> matches.lock(solo.id(), SoloMatch.MODE))
                .orElse(null);
    }

    /** A match in which nothing was thrown is not worth a record. */
    private void leave(StoredMatch stored) {
        if (stored.rounds() == 0) {
            matches.delete(stored.id());
        } else if (!stored.status().isOver()) {
            matches.store(stored.withStatus(Status.ABANDONED));
        }
    }
}
