package rpsls.match;

import static java.util.Objects.requireNonNull;

import rpsls.opponent.OpponentKind;
import rpsls.rules.Format;
import rpsls.rules.Variant;

/** What a player picks for a match against the computer. The current match is what remembers them. */
public record SoloSettings(OpponentKind opponent, Format format, Variant variant) {

    public static final SoloSettings DEFAULT =
            new SoloSettings(OpponentKind.RANDOM, Format.TEN_ROUNDS, Variant.LIZARD_SPOCK);

    public static SoloSettings of(StoredMatch stored) {
        return new SoloSettings(
                requireNonNull(stored.computer()).kind(),
                stored.match().format(),
                stored.match().variant());
    }

    public SoloSettings with(OpponentKind other) {
        return new SoloSettings(other, format, variant);
    }

    public SoloSettings with(Format other) {
        return new SoloSettings(opponent, other, variant);
    }

    public SoloSettings with(Variant other) {
        return new SoloSettings(opponent, format, other);
    }
}
