package rpsls.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.errorprone.annotations.FormatMethod;
import java.util.Locale;
import org.springframework.web.util.HtmlUtils;

/** Builds the markup of an SVG picture. Text is escaped and numbers are written the same in every language. */
public final class Sketch {

    private final StringBuilder markup = new StringBuilder();

    /** @param description what the picture says to someone who cannot see it */
    public Sketch(int width, int height, String description) {
        markup.append("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 " + width + " " + height
                + "' role='img' aria-label='" + escape(description) + "'>");
    }

    /** Appends markup. Anything that a person wrote goes through {@link #text} instead. */
    @FormatMethod
    public Sketch add(String format, Object... values) {
        markup.append(String.format(Locale.ROOT, format, values));
        return this;
    }

    public Sketch text(double x, double y, String className, String text) {
        return text(String.valueOf(Math.round(x)), y, className, text);
    }

    /** Given several numbers, with spaces between them, each places one letter. */
    public Sketch text(String x, double y, String className, String text) {
        markup.append(
                "<text x='" + x + "' y='" + Math.round(y) + "' class='" + className + "'>" + escape(text) + "</text>");
        return this;
    }

    /** Text is made safe to stand in markup, or in a quoted attribute. */
    private static String escape(String text) {
        return HtmlUtils.htmlEscape(text, UTF_8.name());
    }

    public String svg() {
        return markup + "</svg>";
    }
}
