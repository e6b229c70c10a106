package rpsls.board;

import static java.util.Objects.requireNonNull;
import static rpsls.board.GameWords.name;
import static rpsls.ui.Words.say;

import java.util.Optional;
import rpsls.match.StoredRound;
import rpsls.opponent.Expectation;
import rpsls.opponent.Forecast;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/** What the Mind Reader thought of a round, in words. The first release stored its expectation without a forecast. */
final class ForecastWords {

    private ForecastWords() {}

    /** One short line in its own voice, which says whether it called the player's throw. */
    static String line(StoredRound round) {
        Expectation expected = expectationOf(round);
        return round.forecast()
                .map(forecast -> switch (forecast.basis()) {
                    case NOTHING -> say("voice.nothing");
                    case SAFE -> say("voice.safe");
                    default ->
                        forecast.tiedWeapon()
                                .map(rival -> say("voice.torn", name(expected.weapon()), name(rival)))
                                .orElseGet(() -> call(round, forecast.basis() == Forecast.Basis.COUNT));
                })
                .orElseGet(() -> call(round, true));
    }

    private static String call(StoredRound round, boolean counted) {
        Expectation expected = expectationOf(round);
        if (expected.weapon() != round.round().host()) {
            return say("voice.missed", name(expected.weapon()));
        }
        Expectation.Reason reason = counted ? expected.reason() : Expectation.Reason.HUNCH;
        return say("voice.called." + reason.slug(), name(expected.weapon()), cue(expected));
    }

    /** Its best reason, with any count and its small print. */
    static String reason(StoredRound round, Variant variant) {
        return round.forecast().map(forecast -> reason(forecast, round)).orElseGet(() -> {
            // Without a forecast, the count cannot take in this round.
            Expectation expected = expectationOf(round);
            String sentence = count("expected." + expected.reason().slug(), expected, 0, 0);
            return expected.chances() > 0 ? say("forecast.before-this-round", sentence, variant.size()) : sentence;
        });
    }

    private static String reason(Forecast forecast, StoredRound round) {
        Weapon favourite = forecast.expected().weapon();
        // It names no favourite that the bars do not show.
        Optional<String> torn = forecast.tiedWeapon().map(rival -> say("forecast.torn", name(favourite), name(rival)));
        return switch (forecast.basis()) {
            case NOTHING -> say("forecast.nothing");
            case SAFE -> say("forecast.safe");
            case CROWD -> torn.orElseGet(() -> say("forecast.crowd", name(favourite)));
            case PEOPLE, SIGNS -> torn.orElseGet(() -> say("forecast.signs", name(favourite)));
            case COUNT ->
                torn.orElseGet(() -> countUpTo(
                        round, "expected." + forecast.expected().reason().slug(), forecast));
            case AVOIDS -> countUpTo(round, "forecast.avoids", forecast);
        };
    }

    /** A count takes in the round on show, and says so if it looks back beyond this match. */
    private static String countUpTo(StoredRound round, String key, Forecast forecast) {
        boolean fits = forecast.fitting().contains(round.round().host());
        String sentence = count(key, forecast.expected(), fits ? 1 : 0, 1);
        return forecast.reach() < round.number()
                ? sentence
                : say("forecast.earlier-matches", sentence, forecast.chances().size());
    }

    private static String count(String key, Expectation expected, int moreHits, int moreChances) {
        String weapon = name(expected.weapon());
        return say(key, weapon, expected.hits() + moreHits, expected.chances() + moreChances, cue(expected));
    }

    private static Expectation expectationOf(StoredRound round) {
        return requireNonNull(requireNonNull(round.sealed()).expectation());
    }

    private static String cue(Expectation expected) {
        return expected.cue() == null ? "" : name(expected.cue());
    }
}
