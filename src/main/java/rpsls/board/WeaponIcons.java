package rpsls.board;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static rpsls.rules.Weapon.LIZARD;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;
import static rpsls.rules.Weapon.SPOCK;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.springframework.core.io.ClassPathResource;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.rules.Weapon;
import rpsls.ui.Drawing;

/** The Line Awesome hand of each weapon. */
public final class WeaponIcons {

    /** The side of the square that the outlines are drawn in. */
    private static final int GRID = 32;

    private static final Map<Weapon, String> OUTLINES = new ConcurrentHashMap<>();

    private static final Pattern PATH = Pattern.compile(" d=\"([^\"]*)");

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

    /** Draws a weapon's hand in a square, given by its top left corner. */
    public static void draw(Drawing drawing, double x, double y, double side, Weapon weapon) {
        drawing.add(
                "<g data-weapon='%s' transform='translate(%.1f %.1f) scale(%.2f)'><path d='%s'/></g>",
                weapon.slug(), x, y, side / GRID, outline(weapon));
    }

    /** The hand as an SVG path. */
    public static String outline(Weapon weapon) {
        return OUTLINES.computeIfAbsent(weapon, WeaponIcons::readOutline);
    }

    private static String readOutline(Weapon weapon) {
        try {
            String file =
                    new ClassPathResource("META-INF/resources/" + of(weapon).getSource()).getContentAsString(UTF_8);
            return PATH.matcher(file).results().map(path -> path.group(1)).collect(joining(" "));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
