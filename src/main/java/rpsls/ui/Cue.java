package rpsls.ui;

import com.vaadin.flow.component.HasElement;
import rpsls.rules.Slugged;

/**
 * A short sound with its vibration, as {@code scripts/sound.js} makes them. The browser plays none before the player's
 * first tap, or while the {@link SoundToggle} is off. The cues for results wait for the blow in a round's act.
 */
public enum Cue implements Slugged {
    THROW,
    WIN,
    DRAW,
    LOSS,
    MATCH_WON,
    YOUR_MOVE,
    /** One tick, for each of the last seconds of a {@link Countdown}. */
    LAST_SECONDS;

    /** Sounds and vibrates, on the page that the component is on. */
    public void play(HasElement component) {
        Script.call(component, "playCue", slug());
    }

    /** Vibrates without a sound. */
    public void vibrate(HasElement component) {
        Script.call(component, "vibrateCue", slug());
    }

    /** Has the browser play it at any press of a button inside the component, without waiting for the server. */
    public void playOnPress(HasElement component) {
        Components.attribute(component, "data-press-cue", slug());
    }
}
