package rpsls.match;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.time.Clock;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import rpsls.match.Result.Accepted;
import rpsls.match.Result.Refused;
import rpsls.player.PlayerId;
import rpsls.rules.Match;
import rpsls.rules.Refusal;
import rpsls.rules.Seat;

/** The path of every move in a match: lock it, ask the rules, write, commit. One transaction a change. */
@Component
public class Matches {

    /** Without letters that pass for digits or for each other. Twenty of these hold 100 bits. */
    private static final String ID_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

    private static final int ID_LENGTH = 20;

    private final MatchTable table;
    private final Rounds rounds;
    private final TransactionTemplate transactions;
    private final MatchChanges changes;
    private final Clock clock;
    private final RandomGenerator random;

    Matches(
            MatchTable table,
            Rounds rounds,
            TransactionTemplate transactions,
            MatchChanges changes,
            Clock clock,
            RandomGenerator random) {
        this.changes = changes;
        this.table = table;
        this.rounds = rounds;
        this.transactions = transactions;
        this.clock = clock;
        this.random = random;
    }

    /** The id in a part of an address, which may have picked up capitals or a full stop on its way through a chat. */
    public static String idIn(String segment) {
        return segment.toLowerCase(Locale.ROOT).replaceFirst("(?s)[^a-z0-9].*", "");
    }

    public Optional<StoredMatch> find(String id) {
        return table.find(id);
    }

    StoredMatch create(
            PlayerId host, @Nullable PlayerId guest, @Nullable Computer computer, Series series, Match match) {
        StoredMatch stored = new StoredMatch(newId(), clock.instant(), host, guest, computer, series, match);
        table.insert(stored);
        return stored;
    }

    /** Runs one step on a locked match. What it accepts is committed; a refusal changes nothing. */
    Result change(String id, Function<StoredMatch, Result> step) {
        return change(() -> table.lock(id), step);
    }

    /** Like {@link #change(String, Function)}, but from a copy of a solo match. One that is out of date is refused. */
    Result change(StoredMatch copy, Function<StoredMatch, Result> step) {
        return change(() -> table.lockIfUnchanged(copy), step);
    }

    private Result change(Supplier<Optional<StoredMatch>> lock, Function<StoredMatch, Result> step) {
        return requireNonNull(transactions.execute(transaction -> {
            Result decided = lock.get().map(step).orElse(new Refused(Refusal.STALE));
            if (decided instanceof Accepted accepted) {
                write(accepted);
            } else {
                transaction.setRollbackOnly();
            }
            return decided;
        }));
    }

    private void write(Accepted accepted) {
        table.update(accepted.match());
        if (accepted.match().isDuel()) {
            table.updateDuel(accepted.match());
            changes.publishAfterCommit(accepted.match().id());
        }
        if (accepted.revealed() != null) {
            rounds.append(accepted.revealed());
        }
    }

    /** The step that plays a throw, for {@link #change}. */
    Result play(StoredMatch stored, PlayerId player, Throw thrown) {
        Seat seat = stored.seatOf(player).orElse(null);
        if (seat == null) {
            return new Refused(Refusal.NOT_SEATED);
        }
        Match match = stored.match();
        Optional<Refusal> refusal = thrown.matchId().equals(stored.id()) && thrown.round() == match.openRound()
                ? match.refusal(seat, thrown.weapon())
                : Optional.of(Refusal.STALE);
        if (refusal.isPresent()) {
            return new Refused(refusal.get());
        }
        StoredRound revealed = match.reveal(seat, thrown.weapon())
                .map(round -> new StoredRound(stored.id(), thrown.round(), clock.instant(), round, stored.envelope()))
                .orElse(null);
        return new Accepted(stored.with(match.play(seat, thrown.weapon())), revealed);
    }

    private String newId() {
        return random.ints(ID_LENGTH, 0, ID_ALPHABET.length())
                .mapToObj(index -> String.valueOf(ID_ALPHABET.charAt(index)))
                .collect(joining());
    }
}
