package rpsls.ui;

import static rpsls.ui.Components.box;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeDetails;
import com.vaadin.flow.component.html.Span;
import org.vaadin.lineawesome.LineAwesomeIcon;

/** One of a few equal choices: a picture, a name and one line, all of which is one button or link. */
public final class Tile extends Div {

    /**
     * @param control an empty button or link
     * @param key of the name in the bundles; the line is {@code KEY.line}
     */
    public Tile(HtmlContainer control, LineAwesomeIcon picture, String key) {
        addClassName("tile");
        control.add(new Icon(picture), box("what", new Span(say(key)), new Span(say(key + ".line"))));
        add(control);
    }

    /** Adds an Options button at the side, which unfolds these under the tile. */
    public Tile withOptions(Component... options) {
        NativeDetails folded = new NativeDetails();
        folded.setContent(box("stack", options));
        folded.getSummary().add(new Icon(LineAwesomeIcon.SLIDERS_H_SOLID), new Span(say("action.options")));
        add(folded);
        return this;
    }
}
