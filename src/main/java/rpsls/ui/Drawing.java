package rpsls.ui;

import static rpsls.ui.Markup.escape;

import com.google.errorprone.annotations.FormatMethod;
import java.util.Locale;
import rpsls.rules.Weapon;

/** Builds the markup of an SVG picture. Text is escaped and numbers are written the same in every language. */
public final class Drawing {

    private final StringBuilder markup = new StringBuilder();

    /** @param description what the picture says to someone who cannot see it */
    public Drawing(int width, int height, String description) {
        add(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' role='img' aria-label='%s'>",
                width, height, escape(description));
    }

    /** Appends markup. Anything that a person wrote goes through {@link #text} instead. */
    @FormatMethod
    public Drawing add(String format, Object... values) {
        markup.append(String.format(Locale.ROOT, format, values));
        return this;
    }

    public Drawing text(double x, double y, String className, String text) {
        return add("<text x='%.1f' y='%.1f' class='%s'>%s</text>", x, y, className, escape(text));
    }

    /** A weapon's hand in a square, given by its top left corner. */
    public Drawing icon(double x, double y, double side, Weapon weapon) {
        return add(
                "<g data-weapon='%s' transform='translate(%.1f %.1f) scale(%.2f)'>%s</g>",
                weapon.slug(), x, y, side / WeaponIcons.GRID, WeaponIcons.outline(weapon));
    }

    public String svg() {
        return markup + "</svg>";
    }
}
