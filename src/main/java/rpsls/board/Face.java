package rpsls.board;

import com.vaadin.flow.component.HasStyle;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.opponent.OpponentKind;
import rpsls.ui.Icon;

/**
 * What a computer opponent looks like.
 *
 * @param colour a CSS colour that is light enough for a dark icon to stand on, in either theme
 */
public record Face(LineAwesomeIcon icon, String colour) {

    /** Every page shares the same strings. */
    private static final Map<LineAwesomeIcon, String> IMAGES = new ConcurrentHashMap<>();

    public static Face of(OpponentKind kind) {
        return switch (kind) {
            case RANDOM -> new Face(LineAwesomeIcon.DICE_SOLID, "#9fe3f0");
            case HABIT -> new Face(LineAwesomeIcon.PAW_SOLID, "#e8c39e");
            case MIND_READER -> new Face(LineAwesomeIcon.BRAIN_SOLID, "#ffb3dc");
        };
    }

    /** Hands it to the stylesheet, for everything inside a component. */
    void showOn(HasStyle component) {
        component
                .getStyle()
                .set("--face", IMAGES.computeIfAbsent(icon, unread -> Icon.cssImage(icon.getSource())))
                .set("--face-colour", colour);
    }
}
