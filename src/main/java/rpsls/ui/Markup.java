package rpsls.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.vaadin.flow.component.HasElement;
import com.vaadin.flow.dom.Element;
import org.springframework.web.util.HtmlUtils;

/**
 * HTML that is sent in one piece. Flow encodes each change to an element separately and at a steep price, so the parts
 * of the board that every throw rewrites are markup, and not a component for each word or dot.
 */
final class Markup {

    private Markup() {}

    /** Makes a text safe to put into markup, or into a quoted attribute. */
    static String escape(String text) {
        return HtmlUtils.htmlEscape(text, UTF_8.name());
    }

    /** Sets the content of a component that has no children of its own. */
    static void fill(HasElement component, String markup) {
        // Element.setProperty would send a second change, to remove the children that are not there.
        Element element = component.getElement();
        element.getStateProvider().setProperty(element.getNode(), "innerHTML", markup, true);
    }
}
