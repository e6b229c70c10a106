package rpsls.ui;

import static java.util.stream.Collectors.joining;

import com.vaadin.flow.component.Svg;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.vaadin.lineawesome.LineAwesomeIcon;

/** A Line Awesome icon. Unlike Vaadin's own, it comes with the page, and so needs no request and no script. */
public final class Icon extends Svg {
    /** The side of the square that the outlines lie in. */
    public static final int GRID = 32;

    private static final Pattern PATH = Pattern.compile(" d=\"([^\"]*)");

    /** Every page shares the same strings. */
    private static final Map<String, String> SKETCHED = new ConcurrentHashMap<>();

    public Icon(LineAwesomeIcon icon) {
        this(icon.getSource());
    }

    /** The source is one of {@code LineAwesomeIconUrl}. */
    public Icon(String source) {
        getElement().setAttribute("class", "icon").setAttribute("aria-hidden", "true");
        setSvg(SKETCHED.computeIfAbsent(
                source,
                unread -> new Sketch(GRID, GRID, "")
                        .add("<path d='%s'/>", outline(source))
                        .svg()));
    }

    /** An icon as a CSS image, which needs no request. */
    public static String cssImage(String source) {
        return "url(\"data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 " + GRID + " " + GRID
                + "'%3E%3Cpath d='" + outline(source) + "'/%3E%3C/svg%3E\")";
    }

    /** An icon as an SVG path. */
    public static String outline(String source) {
        return PATH.matcher(Resources.text("META-INF/resources/" + source))
                .results()
                .map(path -> path.group(1))
                .collect(joining(" "));
    }
}
