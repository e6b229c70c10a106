package rpsls.player;

import rpsls.rules.Slugged;

/** Dark or light, or whichever the device prefers. */
public enum ColorScheme implements Slugged {
    SYSTEM,
    LIGHT,
    DARK
}
