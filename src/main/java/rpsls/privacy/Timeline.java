package rpsls.privacy;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.PriorityQueue;
import rpsls.match.MatchHistory;
import rpsls.match.PastMatch;
import rpsls.match.StoredRound;
import rpsls.player.PlayerId;

/**
 * The rounds of all of a player's matches, oldest first. A duel can run beside other matches, so this merges them by time. It reads a
 * page at a time and holds no connection in between, so a slow download keeps nobody waiting.
 */
final class Timeline {

    static final int PAGE = 100;

    interface Sink {
        void accept(PastMatch match, StoredRound round) throws IOException;
    }

    /** A match that is being read, and its next few rounds. */
    private record Cursor(PastMatch match, Deque<StoredRound> ahead) {}

    private final MatchHistory history;

    private final PriorityQueue<Cursor> open = new PriorityQueue<>(
            Comparator.comparing(cursor -> cursor.ahead().getFirst().playedAt()));

    Timeline(MatchHistory history) {
        this.history = history;
    }

    void forEach(PlayerId player, Sink action) throws IOException {
        List<PastMatch> page = history.oldestFirst(player, null, PAGE);
        while (!page.isEmpty()) {
            for (PastMatch match : page) {
                drainUpTo(match.startedAt(), action);
                readOn(match, 1);
            }
            page = history.oldestFirst(player, page.get(page.size() - 1), PAGE);
        }
        drainUpTo(Instant.MAX, action);
    }

    private void drainUpTo(Instant time, Sink action) throws IOException {
        while (!open.isEmpty() && !open.element().ahead().getFirst().playedAt().isAfter(time)) {
            Cursor cursor = open.remove();
            StoredRound round = cursor.ahead().removeFirst();
            action.accept(cursor.match(), round);
            if (!cursor.ahead().isEmpty()) {
                open.add(cursor);
            } else if (round.number() < cursor.match().score().rounds()) {
                readOn(cursor.match(), round.number() + 1);
            }
        }
    }

    private void readOn(PastMatch match, int first) {
        Deque<StoredRound> ahead = new ArrayDeque<>(history.rounds(match.id(), first, first + PAGE - 1));
        if (!ahead.isEmpty()) {
            open.add(new Cursor(match, ahead));
        }
    }
}
