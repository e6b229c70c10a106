package rpsls.solo;

import static java.util.Objects.requireNonNull;
import static rpsls.ui.Words.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;
import rpsls.board.TellWords;
import rpsls.match.MatchHistory;
import rpsls.match.MatchId;
import rpsls.match.StoredRound;
import rpsls.match.tells.Played;
import rpsls.match.tells.Tells;
import rpsls.opponent.Forecast;
import rpsls.opponent.Habit;
import rpsls.opponent.OpponentKind;
import rpsls.player.PlayerId;
import rpsls.rules.Round;
import rpsls.rules.Variant;

/** Gives the account of a finished match. */
@Component
class Debriefs {

    /** An account covers this many of a match's latest rounds at most. */
    private static final int ROUNDS = 1000;

    /** Someone who has not met the Mind Reader in this many matches is led on to it. */
    private static final int RECENT_MATCHES = 20;

    private final SoloTable table;
    private final MatchHistory history;

    Debriefs(SoloTable table, MatchHistory history) {
        this.table = table;
        this.history = history;
    }

    /** The sentences of the account, the main one first. An opponent that neither reads nor hides anything has none. */
    List<String> of(MatchId id) {
        SoloMatch solo =
                table.find(id).filter(match -> match.stored().status().isOver()).orElse(null);
        if (solo == null) {
            return List.of();
        }
        List<StoredRound> rounds = history.rounds(
                id, solo.stored().rounds() - ROUNDS + 1, solo.stored().rounds());
        List<Round> played = rounds.stream().map(StoredRound::round).toList();
        List<String> account = new ArrayList<>();
        solo.secretKey().ifPresent(secret -> account.add(say("habit.told", say(secret))));
        if (solo.opponent() == OpponentKind.HABIT && played.size() > 1) {
            account.add(faithfulness(
                    Habit.valueOf(requireNonNull(solo.secret())),
                    played,
                    solo.settings().variant()));
        }
        calls(rounds, solo.settings().variant())
                .ifPresent(calls -> account.addAll(
                        List.of(calls, clearestHabit(played, solo.settings().variant()))));
        return account;
    }

    boolean hasYetToMeetTheMindReader(PlayerId player) {
        return history.newestFirst(player, null, RECENT_MATCHES).stream()
                .noneMatch(match -> match.computer().equals(Optional.of(OpponentKind.MIND_READER.slug())));
    }

    private static String faithfulness(Habit habit, List<Round> rounds, Variant variant) {
        long followed = IntStream.range(1, rounds.size())
                .filter(i -> rounds.get(i).guest() == habit.after(rounds.get(i - 1), variant))
                .count();
        return say("debrief.followed", followed, rounds.size() - 1);
    }

    /** A throw is called when it was the favourite of the forecast that was sealed before it. */
    private static Optional<String> calls(List<StoredRound> rounds, Variant variant) {
        List<Boolean> calls = rounds.stream()
                .flatMap(stored -> stored.forecast().stream()
                        .map(forecast -> forecast.basis() != Forecast.Basis.NOTHING
                                && forecast.expected().weapon()
                                        == stored.round().host()))
                .toList();
        return Optional.of(say(
                        "debrief.called",
                        Collections.frequency(calls, true),
                        calls.size(),
                        (double) calls.size() / variant.size()))
                .filter(sentence -> !calls.isEmpty());
    }

    private static String clearestHabit(List<Round> rounds, Variant variant) {
        return Tells.clearest(Played.inOrder(rounds), variant)
                .map(tell -> TellWords.sentence(tell, variant) + " " + TellWords.count(tell))
                .orElseGet(() -> say("debrief.no-habit"));
    }
}
