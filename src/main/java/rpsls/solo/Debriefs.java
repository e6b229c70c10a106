package rpsls.solo;

import static rpsls.ui.Words.say;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;
import rpsls.board.GameWords;
import rpsls.board.TellWords;
import rpsls.match.MatchHistory;
import rpsls.match.MatchId;
import rpsls.match.PastMatch;
import rpsls.match.Snapshot;
import rpsls.match.StoredRound;
import rpsls.match.UntoldResults;
import rpsls.match.tells.Calls;
import rpsls.match.tells.LatestRounds;
import rpsls.match.tells.Tells;
import rpsls.opponent.OpponentKind;
import rpsls.opponent.habit.Habit;
import rpsls.player.PlayerId;
import rpsls.rules.Luck;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Status;
import rpsls.rules.Variant;

/** Sums a finished match up in one line. */
@Component
class Debriefs {

    /** Luck is worth a mention when it would win as well as this less often. */
    private static final double RARE = 0.1;

    /** Someone who has not met the Mind Reader in this many matches is led on to it. */
    private static final int RECENT_MATCHES = 20;

    private final SoloTable table;
    private final MatchHistory history;
    private final LatestRounds latest;
    private final UntoldResults results;

    Debriefs(SoloTable table, MatchHistory history, LatestRounds latest, UntoldResults results) {
        this.table = table;
        this.history = history;
        this.latest = latest;
        this.results = results;
    }

    /** The one line that is most worth saying, if any is: a secret, then what the Mind Reader saw, then luck. */
    Optional<String> of(PlayerId player, Snapshot match) {
        return table.find(match.matchId()).filter(SoloMatch::isOver).flatMap(solo -> {
            List<StoredRound> rounds = history.latest(solo.stored(), LatestRounds.ROUNDS);
            return solo.told()
                    .map(secret -> told(secret, rounds, match.variant()))
                    .or(() -> reading(player, match, Calls.in(rounds)))
                    .or(() -> luck(match).filter(line -> solo.opponent() == OpponentKind.RANDOM));
        });
    }

    /** In how many matches luck alone would win as well as this once, if that is rare. */
    static Optional<Long> rareOdds(Snapshot match) {
        return Luck.ofAtLeast(match.score().margin(match.seat()), match.format(), match.variant()).stream()
                .filter(chance -> match.status() == Status.COMPLETED && chance < RARE)
                .mapToObj(chance -> Math.round(1 / chance))
                .findAny();
    }

    /** Whether a player has lately finished no match but this one. */
    boolean isFirstFinished(PlayerId player, MatchId id) {
        return history.lastPlayed(player, RECENT_MATCHES).stream()
                .allMatch(match -> match.id().equals(id) || match.result().isEmpty());
    }

    boolean hasYetToMeetTheMindReader(PlayerId player) {
        return history.lastPlayed(player, RECENT_MATCHES).stream()
                .noneMatch(match -> match.isAgainst(OpponentKind.MIND_READER));
    }

    /** The Creature has lapses, so its habit comes with how often it kept to it. */
    private static String told(ToldSecret secret, List<StoredRound> stored, Variant variant) {
        if (secret.opponent() != OpponentKind.HABIT || stored.size() < 2) {
            return say("habit.told", secret.sentence());
        }
        Habit habit = Habit.parse(secret.name());
        List<Round> rounds = stored.stream().map(StoredRound::round).toList();
        long followed = IntStream.rangeClosed(2, rounds.size())
                .filter(round -> habit.isShownBy(round, rounds, variant))
                .count();
        return say("debrief.followed", say("habit.told", secret.sentence()), followed, rounds.size() - 1);
    }

    /** A win is praised. Anything else points to what to try. */
    private Optional<String> reading(PlayerId player, Snapshot match, Calls calls) {
        if (calls.size() == 0) {
            return Optional.empty();
        }
        if (match.result().equals(Optional.of(Outcome.WIN))) {
            return Optional.of(say("debrief.outfoxed", GameWords.score(match)));
        }
        return surestTell(latest.matchesOf(player, results.untoldTo(player)), match.variant())
                .or(() -> Optional.of(say("debrief.called", calls.hits(), calls.size())));
    }

    private static Optional<String> luck(Snapshot match) {
        return rareOdds(match)
                .map(odds -> say("debrief.rare", odds))
                .or(() -> match.result().map(result -> say("debrief.luck." + result.slug())));
    }

    /** The tell that comes first on the stats page. Testing each match by itself would give luck a new try every time. */
    private Optional<String> surestTell(List<PastMatch> matches, Variant variant) {
        return Tells.in(latest.played(matches).getOrDefault(variant, List.of()), variant).stream()
                .findFirst()
                .map(tell -> say("debrief.tell", TellWords.sentence(tell)));
    }
}
