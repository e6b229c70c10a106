package rpsls.match;

import java.util.Optional;
import rpsls.rules.Seal;

/** What a player can check: the hash of the open round's sealed move, and the opened seal of the round before it. */
public record Seals(Optional<String> hash, Optional<Seal> opened) {
    public static final Seals NONE = new Seals(Optional.empty(), Optional.empty());
}
