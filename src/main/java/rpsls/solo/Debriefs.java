package rpsls.solo;

import static java.util.Objects.requireNonNull;
import static rpsls.ui.Words.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;
import rpsls.board.TellWords;
import rpsls.match.MatchHistory;
import rpsls.match.MatchId;
import rpsls.match.PastMatch;
import rpsls.match.StoredRound;
import rpsls.match.UntoldResults;
import rpsls.match.tells.Calls;
import rpsls.match.tells.LatestRounds;
import rpsls.match.tells.Tells;
import rpsls.opponent.OpponentKind;
import rpsls.opponent.habit.Habit;
import rpsls.player.PlayerId;
import rpsls.rules.Round;
import rpsls.rules.Variant;

/** Gives the account of a finished match. */
@Component
class Debriefs {

    /** No rate is called usual from fewer earlier throws than this. */
    private static final int USUAL_FROM = 10;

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

    /** The sentences of the account, the main one first. An opponent that neither reads nor hides anything has none. */
    List<String> of(PlayerId player, MatchId id) {
        SoloMatch solo = table.find(id).filter(SoloMatch::isOver).orElse(null);
        if (solo == null) {
            return List.of();
        }
        List<StoredRound> rounds = history.latest(solo.stored(), LatestRounds.ROUNDS);
        List<Round> played = rounds.stream().map(StoredRound::round).toList();
        Variant variant = solo.settings().variant();
        List<String> account = new ArrayList<>();
        solo.told().ifPresent(secret -> account.add(say("habit.told", secret.sentence())));
        if (solo.opponent() == OpponentKind.HABIT && played.size() > 1) {
            account.add(faithfulness(Habit.parse(requireNonNull(solo.secret())), played, variant));
        }
        Calls calls = Calls.in(rounds);
        if (calls.size() > 0) {

            List<PastMatch> matches = latest.matchesOf(player, results.untoldTo(player));
            List<PastMatch> earlier =
                    matches.stream().filter(match -> !match.id().equals(id)).toList();
            account.add(besideTheUsual(calls, latest.calls(earlier, variant), variant));
            surestTell(matches, variant).ifPresent(account::add);
        }
        return account;
    }

    boolean hasYetToMeetTheMindReader(PlayerId player) {
        return history.lastPlayed(player, RECENT_MATCHES).stream()
                .noneMatch(match -> match.isAgainst(OpponentKind.MIND_READER));
    }

    private static String faithfulness(Habit habit, List<Round> rounds, Variant variant) {
        long followed = IntStream.rangeClosed(2, rounds.size())
                .filter(round -> habit.isShownBy(round, rounds, variant))
                .count();
        return say("debrief.followed", followed, rounds.size() - 1);
    }

    private static String besideTheUsual(Calls calls, Calls usual, Variant variant) {
        double chance = 1.0 / variant.size();
        return usual.size() < USUAL_FROM
                ? say("debrief.called", calls.hits(), calls.size(), (double) calls.size() / variant.size())
                : say("debrief.called-usual", calls.hits(), calls.size(), calls.rate(), usual.rate(), chance);
    }

    /** The tell that comes first on the stats page. Testing each match by itself would give luck a new try every time. */
    private Optional<String> surestTell(List<PastMatch> matches, Variant variant) {
        return Tells.in(latest.played(matches).getOrDefault(variant, List.of()), variant).stream()
                .findFirst()
                .map(tell -> say("debrief.tell", TellWords.sentence(tell)));
    }
}
