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

    /** An icon as an SVG path. */
    public static String outline(String source) {
        return PATH.matcher(Resources.text("META-INF/resources/" + source))
                .results()
                .map(path -> path.group(1))
                .collect(joining(" "));
    }
}
