package rpsls.board;

import com.vaadin.flow.component.html.Div;

/**
 * Confetti over the whole screen, thrown once, when it comes into the page. Taps go through it. With reduced motion
 * there is none, so show a win in a still picture too: the class {@code trophy} draws one, 1em wide.
 */
public final class Celebration extends Div {

    private static final String CONFETTI = "<i></i>".repeat(35);

    public Celebration() {
        addClassName("celebration");
        getElement().setProperty("innerHTML", CONFETTI);
    }
}
