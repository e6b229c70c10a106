package rpsls.player;

import rpsls.rules.Sha256;

/** A player, known by the hash of their cookie. Nothing that is stored can be turned back into the cookie. */
public record PlayerId(String hash) {

    static PlayerId ofCookie(String value) {
        return new PlayerId(Sha256.hex(value));
    }
}
