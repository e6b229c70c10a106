package rpsls.ui;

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
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.springframework.core.io.ClassPathResource;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.rules.Weapon;

/** The Line Awesome hand of each weapon. */
final class WeaponIcons {

    /** The side of the square that the outlines are drawn in. */
    static final int GRID = 32;

    private static final Map<Weapon, String> OUTLINES = new ConcurrentHashMap<>();

    private static final Pattern PATH = Pattern.compile("<path[^>]*/>");

    private WeaponIcons() {}

    static LineAwesomeIcon of(Weapon weapon) {
        return switch (weapon) {
            case ROCK -> LineAwesomeIcon.HAND_ROCK;
            case PAPER -> LineAwesomeIcon.HAND_PAPER;
            case SCISSORS -> LineAwesomeIcon.HAND_SCISSORS;
            case LIZARD -> LineAwesomeIcon.HAND_LIZARD;
            case SPOCK -> LineAwesomeIcon.HAND_SPOCK;
        };
    }

    /** The icon's outline, for drawing inside another picture. */
    static String outline(Weapon weapon) {
        return OUTLINES.computeIfAbsent(weapon, WeaponIcons::readOutline);
    }

    private static String readOutline(Weapon weapon) {
        try {
            String file =
                    new ClassPathResource("META-INF/resources/" + of(weapon).getSource()).getContentAsString(UTF_8);
            return PATH.matcher(file).results().map(MatchResult::group).collect(joining());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
