package rpsls.ladder;

import java.time.Clock;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import rpsls.match.FirstMover;
import rpsls.match.MatchChanged;
import rpsls.match.MatchHistory;
import rpsls.match.MatchId;
import rpsls.match.MatchQuota;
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

/** The changes to a player's tries at the rivals. Each is one transaction. */
@Service
@Transactional
class Ladder {
    private final Matches matches;
    private final MatchHistory history;
    private final LadderTable table;
    private final Players players;
    private final MatchQuota quota;
    private final Clock clock;
    private final RandomGenerator random;

    Ladder(
            Matches matches,
            MatchHistory history,
            LadderTable table,
            Players players,
            MatchQuota quota,
            Clock clock,
            RandomGenerator random) {
        this.matches = matches;
        this.history = history;
        this.table = table;
        this.players = players;
        this.quota = quota;
        this.clock = clock;
        this.random = random;
    }

    /** Starts a try, unless the rival is not open or the player is in the middle of one. */
    void start(PlayerId player, Rival rival) {
        players.enrol(player);
        if (table.climbOf(player).isOpen(rival)
                && table.latest(player, rival).map(RivalTry::isOver).orElse(true)) {
            quota.countNewMatch(player);
            SecretHabit secret = RivalHabits.pick(rival, random);
            Match match = Match.start(SecretHabit.VARIANT, Format.FIVE_IN_A_ROW);
            FirstMover opening = FirstMover.computer(made -> new Choice(secret.opening()));
            table.add(
                    matches.create(RivalTry.MODE, player, null, match, opening).id(), rival, secret);
        }
    }

    Optional<Refusal> play(PlayerId player, Throw thrown) {
        MatchId id = thrown.matchId();
        FirstMover rival = FirstMover.computer(
                played -> new Choice(table.find(id).orElseThrow().secret().after(history.roundsAfter(played))));
        return matches.change(id, RivalTry.MODE, rival, match -> match.play(player, thrown, clock.instant()))
                .refusal();
    }

    /** Takes the match's lock, so that a hint which comes just after the last throw costs no stars. */
    Optional<Refusal> takeHint(PlayerId player, MatchId id) {
        Result<MatchChanged> locked = matches.change(
                id,
                RivalTry.MODE,
                FirstMover.NOBODY,
                match -> Result.of(match)
                        .filter(own -> player.equals(own.host()), Refusal.NOT_SEATED)
                        .filter(own -> own.status() == Status.PLAYING, Refusal.NOT_PLAYING)
                        .map(MatchChanged::new));
        locked.accepted().ifPresent(open -> table.markHinted(id));
        return locked.refusal();
    }

    /** Two linked browsers may each have an open try at one rival. The one that has got less far stops where it is. */
    @EventListener
    void stopSecondTries(PlayersMerged merged) {
        Set<Rival> goingOn = EnumSet.noneOf(Rival.class);
        for (RivalTry open : table.openTries(merged.into(), merged.from())) {
            MatchId id = open.stored().id();
            if (!goingOn.add(open.rival()) && !matches.deleteIfUnplayed(id)) {
                matches.change(id, RivalTry.MODE, match -> match.end(Status.ABANDONED));
            }
        }
    }
}
