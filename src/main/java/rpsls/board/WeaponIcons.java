package rpsls.board;

import static rpsls.rules.Weapon.LIZARD;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;
import static rpsls.rules.Weapon.SPOCK;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.rules.Weapon;
import rpsls.ui.Icon;
import rpsls.ui.Sketch;

/** The Line Awesome hand of each weapon. */
public final class WeaponIcons {

    private static final Map<Weapon, String> OUTLINES = new ConcurrentHashMap<>();

    private WeaponIcons() {}

    public static LineAwesomeIcon of(Weapon weapon) {
        return switch (weapon) {
            case ROCK -> LineAwesomeIcon.HAND_ROCK;
            case PAPER -> LineAwesomeIcon.HAND_PAPER;
            case SCISSORS -> LineAwesomeIcon.HAND_SCISSORS;
            case LIZARD -> LineAwesomeIcon.HAND_LIZARD;
            case SPOCK -> LineAwesomeIcon.HAND_SPOCK;
        };
    }

    /** Sketches a weapon's hand in a square, given by its top left corner. */
    public static void sketch(Sketch sketch, double x, double y, double side, Weapon weapon) {
        sketch.add(
                "<g data-weapon='%s' transform='translate(%.1f %.1f) scale(%.2f)'><path d='%s'/></g>",
                weapon.slug(), x, y, side / Icon.GRID, outline(weapon));
    }

    /** The hand as an SVG path. */
    public static String outline(Weapon weapon) {
        return OUTLINES.computeIfAbsent(
                weapon, unread -> Icon.outline(of(weapon).getSource()));
    }
}
