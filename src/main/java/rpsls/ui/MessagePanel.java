package rpsls.ui;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import org.vaadin.lineawesome.LineAwesomeIcon;

/** A page, or the middle of one, that says one thing and offers a way on. */
public class MessagePanel extends Div {

    public MessagePanel(LineAwesomeIcon icon, String title, String text, Component... actions) {
        addClassName("message");
        add(new Icon(icon), new H2(title), new Paragraph(text), box("actions", actions));
    }

    /** The texts are {@code KEY.title} and {@code KEY.text} in the bundles. */
    public MessagePanel(LineAwesomeIcon icon, String key, Component... actions) {
        this(icon, say(key + ".title"), say(key + ".text"), actions);
    }

    public static Anchor playLink() {
        return styled(linkButton(".", say("action.play")), "primary");
    }
}
