package rpsls.player;

import rpsls.rules.Sha256;
import rpsls.storage.StoredAsText;

/** A browser, known by the hash of its cookie. Nothing that is stored can be turned back into the cookie. */
public record BrowserId(String text) implements StoredAsText {
    static BrowserId ofCookie(String value) {
        return new BrowserId(Sha256.hex(value));
    }

    /** Who the browser is until it is linked to another player. */
    PlayerId ownPlayer() {
        return new PlayerId(text);
    }
}
