package rpsls.match;

import static java.util.Objects.requireNonNull;
import static rpsls.rules.Seat.GUEST;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import rpsls.match.Result.Accepted;
import rpsls.opponent.Choice;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.rules.Match;
import rpsls.rules.Round;
import rpsls.rules.Status;

/** Matches against the computer, which is a guest that always moves first. */
@Component
public class SoloMatches {

    private final Matches matches;
    private final MatchTable table;
    private final Players players;
    private final TransactionTemplate transactions;

    SoloMatches(Matches matches, MatchTable table, Players players, TransactionTemplate transactions) {
        this.matches = matches;
        this.table = table;
        this.players = players;
        this.transactions = transactions;
    }

    public Optional<StoredMatch> current(PlayerId player) {
        return players.currentMatch(player).flatMap(matches::find);
    }

    /**
     * Starts a match in place of the one that the caller last read. If another tab has moved on since, nothing starts.
     *
     * @return the player's current match
     */
    public StoredMatch start(PlayerId player, @Nullable StoredMatch seen, SoloSettings settings, Choice opening) {
        return requireNonNull(transactions.execute(transaction -> {
            players.enrol(player);
            StoredMatch current =
                    players.currentMatch(player).flatMap(table::lock).orElse(null);
            if (current != null) {
                if (seen == null
                        || !current.id().equals(seen.id())
                        || !current.match().equals(seen.match())) {
                    return current;
                }
                leave(current);
            }
            Match match = Match.start(settings.variant(), settings.format()).play(GUEST, opening.weapon());
            StoredMatch started = matches.create(player, null, new Computer(settings.opponent()), match);
            players.setCurrentMatch(player, started.id());
            return started;
        }));
    }

    /**
     * Plays a throw, and stores the computer's next move in the same transaction.
     *
     * @param reply shows the computer the revealed round and asks for its next move
     */
    public Result play(PlayerId player, Throw thrown, Function<Round, Choice> reply) {
        return matches.change(thrown.matchId(), stored -> {
            Result result = matches.play(stored, player, thrown);
            if (result instanceof Accepted accepted) {
                StoredRound revealed = requireNonNull(accepted.revealed());
                return new Accepted(answer(accepted.match(), reply.apply(revealed.round())), revealed);
            }
            return result;
        });
    }

    private static StoredMatch answer(StoredMatch stored, Choice choice) {
        Match match = stored.match();
        return match.status().isOver() ? stored : stored.with(match.play(GUEST, choice.weapon()));
    }

    /** A match in which nothing was thrown is not worth a record. */
    private void leave(StoredMatch stored) {
        if (stored.match().score().rounds() == 0) {
            table.delete(stored.id());
        } else {
            table.update(stored.with(stored.match().end(Status.ABANDONED)));
        }
    }
}
