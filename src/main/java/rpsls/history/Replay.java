package rpsls.history;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import rpsls.match.Matches;
import rpsls.match.Rounds;
import rpsls.match.Snapshot;
import rpsls.match.SoloSettings;
import rpsls.match.StoredRound;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.rules.Score;
import rpsls.rules.Status;
import rpsls.ui.Names;

/** A place in a match's revealed rounds. It reads only the rounds that it shows or passes over. */
final class Replay {

    private final Rounds rounds;
    private final Snapshot end;
    private final Names names;
    private final Optional<SoloSettings> solo;

    private Score score = Score.START;

    private Replay(Rounds rounds, Snapshot end, Names names, Optional<SoloSettings> solo) {
        this.rounds = rounds;
        this.end = end;
        this.names = names;
        this.solo = solo;
    }

    @Component
    static class Finder {

        private final Matches matches;
        private final Rounds rounds;
        private final Players players;

        Finder(Matches matches, Rounds rounds, Players players) {
            this.matches = matches;
            this.rounds = rounds;
            this.players = players;
        }

        Optional<Replay> find(String id, PlayerId viewer) {
            return matches.find(id)
                    .filter(stored -> stored.match().score().rounds() > 0)
                    .map(stored -> {
                        Snapshot end = stored.snapshot(viewer, List.of());
                        return stored.isDuel()
                                ? new Replay(
                                        rounds,
                                        end,
                                        Names.inDuel(end, players.name(stored.host()), players.name(stored.guest())),
                                        Optional.empty())
                                : new Replay(rounds, end, Names.inSolo(end), Optional.of(SoloSettings.of(stored)));
                    });
        }
    }

    Names names() {
        return names;
    }

    /** The settings, if the match was against the computer. */
    Optional<SoloSettings> solo() {
        return solo;
    }

    int length() {
        return end.score().rounds();
    }

    int position() {
        return score.rounds();
    }

    List<StoredRound> between(int first, int last) {
        return rounds.between(end.matchId(), first, Math.min(last, length()));
    }

    /** The board just after a round, or after the nearest that there is. */
    Snapshot goTo(int wanted) {
        int round = Math.max(1, Math.min(length(), wanted));
        score = scoreAfter(round);
        return new Snapshot(
                end.matchId(),
                end.variant(),
                end.format(),
                round == length() ? end.status() : Status.PLAYING,
                score,
                end.seat(),
                end.watching(),
                between(round - Snapshot.RECENT + 1, round).stream()
                        .map(StoredRound::round)
                        .toList(),
                null,
                false);
    }

    /** Counts on or back from whichever known score is nearest. */
    private Score scoreAfter(int round) {
        Score known = Collections.min(
                List.of(Score.START, score, end.score()),
                Comparator.comparingInt(other -> Math.abs(other.rounds() - round)));
        Score passed = Score.START;
        for (StoredRound stored : between(Math.min(known.rounds(), round) + 1, Math.max(known.rounds(), round))) {
            passed = passed.after(stored.round());
        }
        int direction = Integer.signum(round - known.rounds());
        return new Score(
                round,
                known.hostWins() + direction * passed.hostWins(),
                known.guestWins() + direction * passed.guestWins());
    }
}
