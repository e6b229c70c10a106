package rpsls.board;

import static rpsls.rules.Weapon.SCISSORS;

import com.vaadin.flow.component.Svg;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import rpsls.rules.Round;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;
import rpsls.ui.Sketch;
import rpsls.ui.Words;

/**
 * The weapons in a ring, with an arrow from each to those it beats. The style sheet lights the arrow between the two
 * weapons that an enclosing element names in {@code data-you} and {@code data-opponent}.
 */
public final class RulesDiagram extends Svg {

    private static final int WIDTH = 320;
    private static final int HEIGHT = 300;
    private static final double RING = 118;
    private static final double NODE = 27;
    private static final double GAP = NODE + 6;
    private static final double ARROW_HEAD = 11;

    /** Every board in one language shares the same string. */
    private static final Map<Key, String> SKETCHED = new ConcurrentHashMap<>();

    private record Key(Variant variant, Locale locale) {}

    private record Point(double x, double y) {}

    private @Nullable Variant shown;

    public RulesDiagram() {
        getElement().getClassList().add("diagram");
    }

    public void show(Variant variant) {
        if (variant != shown) { // Flow would send the whole picture again even if it were the same.
            setSvg(SKETCHED.computeIfAbsent(new Key(variant, Words.language()), key -> svgOf(variant)));
            shown = variant;
        }
    }

    private static String svgOf(Variant variant) {
        List<Round> rules = RuleSentence.rules(variant);
        Sketch sketch = new Sketch(
                WIDTH, HEIGHT, Words.list(rules.stream().map(RuleSentence::text).toList()));
        rules.forEach(rule -> sketchArrow(sketch, variant, rule));
        variant.weapons().forEach(weapon -> sketchNode(sketch, variant, weapon));
        return sketch.svg();
    }

    private static void sketchArrow(Sketch sketch, Variant variant, Round rule) {
        Point from = pointOf(variant, rule.winner());
        Point to = pointOf(variant, rule.loser());
        double tip = Math.hypot(to.x - from.x, to.y - from.y) - GAP;
        double degrees = Math.toDegrees(Math.atan2(to.y - from.y, to.x - from.x));
        sketch.add(
                "<path class='arrow' data-weapon='%s' data-beats='%s' transform='translate(%.1f %.1f) rotate(%.1f)'"
                        + " d='M%.1f 0H%.1fv-4.5L%.1f 0L%.1f 4.5V0'/>",
                rule.winner().slug(),
                rule.loser().slug(),
                from.x,
                from.y,
                degrees,
                GAP,
                tip - ARROW_HEAD,
                tip,
                tip - ARROW_HEAD);
    }

    private static void sketchNode(Sketch sketch, Variant variant, Weapon weapon) {
        Point at = pointOf(variant, weapon);
        boolean upperHalf = at.y < HEIGHT / 2.0;
        sketch.add("<g class='node' data-weapon='%s' transform='translate(%.1f %.1f)'>", weapon.slug(), at.x, at.y)
                .add("<circle r='%.1f'/>", NODE);
        WeaponIcons.sketch(sketch, -16, -16, 32, weapon);
        sketch.text(0, upperHalf ? -NODE - 7 : NODE + 17, "label", GameWords.name(weapon))
                .add("</g>");
    }

    /** Scissors is at the top, and each weapon beats the next one clockwise. */
    private static Point pointOf(Variant variant, Weapon weapon) {
        double angle = 2 * Math.PI * (SCISSORS.position() - weapon.position()) / variant.size();
        double middle = variant == Variant.CLASSIC ? 176 : 162;
        return new Point(WIDTH / 2.0 + RING * Math.sin(angle), middle - (RING - 6) * Math.cos(angle));
    }
}
