package rpsls.ui;

import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;

/** A Share button over the text that it passes on, which can also be selected. */
public final class CopyableText extends Div {

    public CopyableText(String id, String content) {
        this(id, content, say("action.share"));
    }

    /** With another label on the button, for a text that is not meant for other people. */
    public CopyableText(String id, String content, String label) {
        addClassNames("stack", "handover");
        Paragraph text = withId(styled(new Paragraph(content), "selectable"), id);
        attribute(text, "translate", "no");
        add(styled(new ShareButton("send-text", label, content), "primary"), text);
    }
}
