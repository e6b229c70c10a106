package rpsls.solo;

import java.time.Clock;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import rpsls.match.FirstMover;
import rpsls.match.MatchChanged;
import rpsls.match.MatchId;
import rpsls.match.MatchQuota;
import rpsls.match.Matches;
import rpsls.match.StoredMatch;
import rpsls.match.Throw;
import rpsls.opponent.Opponent;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.player.PlayersMerged;
import rpsls.rules.Match;
import rpsls.rules.Result;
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

    SoloMatches(Matches matches, SoloTable table, Players players, MatchQuota quota, Clock clock) {
        this.matches = matches;
        this.table = table;
        this.players = players;
        this.quota = quota;
        this.clock = clock;
    }

    /** Plays a throw and seals the answer to the next. If this fails, the opponent may have seen a round that was never stored. */
    Result<MatchChanged> play(PlayerId player, SoloMatch solo, Throw thrown, Opponent opponent) {
        return matches.change(
                solo.id(),
                SoloMatch.MODE,
                movesOf(opponent),
                stored -> stored.play(player, thrown, clock.instant()).map(played -> {
                    opponent.observe(played.revealed().orElseThrow().round());
                    return new MatchChanged(solo.endedIfDue(played.match()), played.revealed());
                }));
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
        StoredMatch current = current(player);
        if (current != null) {
            if (seen == null
                    || !current.id().equals(seen.id())
                    || !current.match().equals(seen.stored().match())) {
                return Optional.empty();
            }
            leave(current);
        }
        StoredMatch stored = matches.create(
                SoloMatch.MODE, player, null, Match.start(settings.variant(), settings.format()), movesOf(opponent));
        SoloMatch started = new SoloMatch(
                stored,
                settings.opponent(),
                opponent.secret().map(Slugged::name).orElse(null),
                toBeat);
        table.storeOpponent(started);
        table.makeCurrent(player, started.id());
        return Optional.of(started);
    }

    /** Abandons a match, which stays the player's current one. */
    void giveUp(PlayerId player, MatchId id) {
        matches.change(
                id, SoloMatch.MODE, stored -> player.equals(stored.host()) ? stored.end(Status.ABANDONED) : stored);
    }

    /** Goes back to the match that was left for this one, unless something has been thrown in this one. */
    void undoLeaving(PlayerId player, MatchId id) {
        players.enrol(player);
        boolean isCurrent =
                table.current(player).filter(solo -> solo.id().equals(id)).isPresent();
        SoloMatch left = table.left(player).orElse(null);
        if (isCurrent && left != null && matches.deleteIfUnplayed(id)) {
            matches.change(left.id(), SoloMatch.MODE, stored -> stored.withStatus(Status.PLAYING));
            table.makeCurrent(player, left.id());
        }
    }

    @EventListener
    void noteNewcomer(MatchChanged changed) {
        if (changed.match().mode().equals(SoloMatch.MODE)
                && changed.revealed().filter(round -> round.number() == 1).isPresent()) {
            table.addNewcomer(changed.match());
        }
    }

    /** The player goes on with their own match, unless only the other's is under way. */
    @EventListener
    void handOver(PlayersMerged merged) {
        table.mergeNewcomers(merged);
        StoredMatch own = current(merged.into());
        StoredMatch joining = current(merged.from());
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

    private @Nullable StoredMatch current(PlayerId player) {
        return table.current(player).map(SoloMatch::stored).orElse(null);
    }

    private static FirstMover movesOf(Opponent opponent) {
        return FirstMover.computer(match -> opponent.choose());
    }

    /** A match in which nothing was thrown is not worth a record. */
    private void leave(StoredMatch left) {
        if (!matches.deleteIfUnplayed(left.id())) {
            matches.change(
                    left.id(),
                    SoloMatch.MODE,
                    stored -> stored.status().isOver() ? stored : stored.withStatus(Status.ABANDONED));
        }
    }
}
