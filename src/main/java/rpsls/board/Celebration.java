package rpsls.board;

import static java.util.stream.Collectors.joining;

import com.vaadin.flow.component.html.Div;
import java.util.stream.IntStream;

/**
 * Confetti over the whole screen, thrown once, when it comes into the page. Taps go through it. With reduced motion
 * there is none, so show a win in a still picture too: the class {@code trophy} draws one, 1em wide.
 */
public final class Celebration extends Div {

    private static final int PIECES = 45;

    /** Each piece is told how far aside and how high to fly. The multipliers only scatter them. */
    private static final String CONFETTI = IntStream.range(0, PIECES)
            .mapToObj(piece -> "<i style=--x:" + (piece * 61 % 100 - 50) + ";--y:" + piece * piece * 37 % 100 + "></i>")
            .collect(joining());

    public Celebration() {
        addClassName("celebration");
        getElement().setProperty("innerHTML", CONFETTI);
    }
}
