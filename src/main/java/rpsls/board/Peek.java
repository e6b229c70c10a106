package rpsls.board;

import static rpsls.ui.Components.write;
import static rpsls.ui.Words.say;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rpsls.rules.Weapon;
import rpsls.ui.LightButton;

/**
 * Turns the player's own locked move over, and back. It lies face down, since a friend may be looking at the screen.
 */
public final class Peek extends LightButton {

    private int round;
    private boolean faceUp;
    private Runnable showAgain = () -> {};

    public Peek() {
        super("peek", "");
        addClassName("pill");
        onClick(() -> {
            faceUp = !faceUp;
            showAgain.run();
        });
    }

    /** Returns the locked weapon if it is to be shown. A press calls for the page to be shown again. */
    public Optional<Weapon> show(@Nullable Weapon locked, int openRound, Runnable onPress) {
        faceUp &= locked != null && openRound == round;
        round = openRound;
        showAgain = onPress;
        setVisible(locked != null);
        write(this, say(faceUp ? "board.hide-mine" : "board.show-mine"));
        return faceUp ? Optional.ofNullable(locked) : Optional.empty();
    }
}
