package rpsls.replay;

import static rpsls.rules.Seat.GUEST;
import static rpsls.ui.Words.say;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.springframework.stereotype.Component;
import rpsls.board.ReplayLabels;
import rpsls.board.ReplayPage;
import rpsls.match.MatchHistory;
import rpsls.match.MatchId;
import rpsls.match.Matches;
import rpsls.match.Snapshot;
import rpsls.match.StoredMatch;
import rpsls.match.StoredRound;
import rpsls.player.PlayerId;
import rpsls.rules.Round;
import rpsls.rules.Score;
import rpsls.shell.preview.LinkPreview;
import rpsls.shell.preview.Picture;
import rpsls.ui.Address;

/** Reads replays, each time only the rounds that are shown or passed over, and says what their links show in a chat app. */
@Component
class Replays implements LinkPreview.Source {
    private final Matches matches;
    private final MatchHistory history;
    private final List<ReplayLabels.Source> waysToPlay;

    Replays(Matches matches, MatchHistory history, List<ReplayLabels.Source> waysToPlay) {
        this.matches = matches;
        this.history = history;
        this.waysToPlay = waysToPlay;
    }

    /** A player sees it from their own side, and anyone else from the side that the link names. */
    Optional<Replay> find(Address address, PlayerId viewer) {
        StoredMatch stored = matches.find(MatchId.in(address.id())).orElse(null);
        if (stored == null || stored.rounds() == 0) {
            return Optional.empty();
        }
        Snapshot own = stored.snapshot(viewer, history.recentRounds(stored));
        String query = address.query().getQueryString().toLowerCase(Locale.ROOT);
        boolean fromGuest = own.watching() && stored.guest() != null && query.contains(ReplayPage.GUESTS_SIDE);
        Snapshot end = fromGuest ? own.watchedFrom(GUEST) : own;
        return waysToPlay.stream()
                .flatMap(way -> way.labels(end, viewer).stream())
                .findFirst()
                .map(labels -> new Replay(end, labels));
    }

    List<Round> rounds(Replay replay, int first, int last) {
        return history.rounds(replay.end().matchId(), first, Math.min(last, replay.length())).stream()
                .map(StoredRound::round)
                .toList();
    }

    /** A round with what the Mind Reader thought of it, which is for its player's eyes alone. */
    Optional<StoredRound> review(Replay replay, int round) {
        return replay.end().watching()
                ? Optional.empty()
                : history.rounds(replay.end().matchId(), round, round).stream()
                        .filter(StoredRound::hasExpectation)
                        .findAny();
    }

    /** The board just after a round, or after the nearest that there is. Its score is counted from the nearest known one. */
    Snapshot after(Replay replay, int wanted, Score onShow) {
        Snapshot end = replay.end();
        int round = Math.max(1, Math.min(replay.length(), wanted));
        if (round == replay.length() && end.status().isOver()) {
            return end;
        }
        Score known = Collections.min(
                List.of(Score.START, onShow, end.score()),
                Comparator.comparingInt(other -> Math.abs(other.rounds() - round)));
        Score passed = Score.of(rounds(replay, Math.min(known.rounds(), round) + 1, Math.max(known.rounds(), round)));
        int way = Integer.signum(round - known.rounds());
        Score score = new Score(
                round, known.hostWins() + way * passed.hostWins(), known.guestWins() + way * passed.guestWins());
        return end.after(score, rounds(replay, round - Snapshot.recentIn(end.format()) + 1, round));
    }

    @Override
    public Optional<LinkPreview> preview(Address address) {
        return Optional.of(address)
                .filter(asked -> ReplayPage.class.isAssignableFrom(asked.page()))
                .flatMap(asked -> find(asked, PlayerId.NOBODY))
                .map(replay -> new LinkPreview(
                        replay.labels().headline(), say("share.preview", replay.outcome()), Picture.of(replay.end())));
    }
}
