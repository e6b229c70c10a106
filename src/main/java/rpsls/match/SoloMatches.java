package rpsls.match;

import static java.util.Objects.requireNonNull;
import static rpsls.rules.Seat.GUEST;

import java.util.HexFormat;
import java.util.Optional;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import rpsls.match.Result.Accepted;
import rpsls.opponent.Choice;
import rpsls.opponent.Habit;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.rules.Match;
import rpsls.rules.Refusal;
import rpsls.rules.Round;
import rpsls.rules.Status;

/** Matches against the computer, which is a guest that always moves first. */
@Component
public class SoloMatches {

    private static final int SALT_BYTES = 16;

    private final Matches matches;
    private final MatchTable table;
    private final Players players;
    private final TransactionTemplate transactions;
    private final Quotas quotas;
    private final RandomGenerator random;

    SoloMatches(
            Matches matches,
            MatchTable table,
            Players players,
            TransactionTemplate transactions,
            Quotas quotas,
            RandomGenerator random) {
        this.quotas = quotas;
        this.random = random;
        this.matches = matches;
        this.table = table;
        this.players = players;
        this.transactions = transactions;
    }

    public Optional<StoredMatch> current(PlayerId player) {
        return players.currentMatch(player).flatMap(matches::find);
    }

    /** Starts a match in place of the one that the caller last read. If another tab has moved on since, none starts. */
    public Optional<StoredMatch> start(
            PlayerId player, @Nullable StoredMatch seen, SoloSettings settings, @Nullable Habit habit, Choice opening) {
        quotas.countNewMatch(player);
        return Optional.ofNullable(transactions.execute(transaction -> {
            players.enrol(player);
            StoredMatch current =
                    players.currentMatch(player).flatMap(table::lock).orElse(null);
            if (current != null) {
                if (seen == null
                        || !current.id().equals(seen.id())
                        || !current.match().equals(seen.match())) {
                    return null;
                }
                leave(current);
            }
            Match match = Match.start(settings.variant(), settings.format()).play(GUEST, opening.weapon());
            StoredMatch started = matches.create(
                    player, null, new Computer(settings.opponent(), habit, seal(opening)), Series.NEW, match);
            players.setCurrentMatch(player, started.id());
            return started;
        }));
    }

    /** Abandons a match, which stays the player's current one. */
    public void giveUp(PlayerId player, String matchId) {
        matches.change(
                matchId,
                stored -> !stored.isDuel() && player.equals(stored.host())
                        ? new Accepted(abandon(stored), null)
                        : new Result.Refused(Refusal.NOT_SEATED));
    }

    /**
     * Plays a throw, and stores the computer's next move in the same transaction.
     *
     * @param reply shows the computer the revealed round and asks for its next move
     */
    public Result play(PlayerId player, Throw thrown, Function<Round, Choice> reply) {
        return matches.change(thrown.matchId(), stored -> playRound(stored, player, thrown, reply));
    }

    /** Plays a throw in a match that the caller has read before. That saves reading it again, unless it has changed. */
    public Result play(PlayerId player, StoredMatch seen, Throw thrown, Function<Round, Choice> reply) {
        Result result = matches.change(seen, stored -> playRound(stored, player, thrown, reply));
        return result instanceof Accepted ? result : play(player, thrown, reply);
    }

    private Result playRound(StoredMatch stored, PlayerId player, Throw thrown, Function<Round, Choice> reply) {
        Result result = matches.play(stored, player, thrown);
        if (result instanceof Accepted accepted) {
            StoredRound revealed = requireNonNull(accepted.revealed());
            return new Accepted(answer(accepted.match(), reply.apply(revealed.round())), revealed);
        }
        return result;
    }

    private StoredMatch answer(StoredMatch stored, Choice choice) {
        Match match = stored.match();
        return match.status().isOver() ? stored : stored.with(match.play(GUEST, choice.weapon()), seal(choice));
    }

    private Envelope seal(Choice choice) {
        byte[] salt = new byte[SALT_BYTES];
        random.nextBytes(salt);
        return new Envelope(HexFormat.of().formatHex(salt), choice.expectation());
    }

    private static StoredMatch abandon(StoredMatch stored) {
        return stored.with(stored.match().end(Status.ABANDONED));
    }

    /** A match in which nothing was thrown is not worth a record. */
    private void leave(StoredMatch stored) {
        if (stored.match().score().rounds() == 0) {
            table.delete(stored.id());
        } else {
            table.update(abandon(stored));
        }
    }
}
