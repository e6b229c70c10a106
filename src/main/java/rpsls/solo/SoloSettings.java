package rpsls.solo;

import static rpsls.ui.Address.urlOf;

import rpsls.opponent.OpponentKind;
import rpsls.rules.Format;
import rpsls.rules.Variant;

/** What a player picks for a match against the computer. The current match is what remembers them. */
record SoloSettings(OpponentKind opponent, Format format, Variant variant) {

    static final SoloSettings DEFAULT = new SoloSettings(OpponentKind.RANDOM, Format.TEN_ROUNDS, Variant.LIZARD_SPOCK);

    SoloSettings with(OpponentKind other) {
        return new SoloSettings(other, format, variant);
    }

    SoloSettings with(Format other) {
        return new SoloSettings(opponent, other, variant);
    }

    SoloSettings with(Variant other) {
        return new SoloSettings(opponent, format, other);
    }

    /** The address that starts a match with these settings. */
    String address() {
        return urlOf(GameView.class)
                + "?opponent=%s&format=%s&weapons=%s".formatted(opponent.slug(), format.slug(), variant.slug());
    }
}
