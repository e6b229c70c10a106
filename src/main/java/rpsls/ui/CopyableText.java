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
        addClassNames("stack", "handover");
        Paragraph text = withId(styled(new Paragraph(content), "selectable"), id);
        attribute(text, "translate", "no");
        add(styled(new ShareButton("send-text", say("action.share"), content), "primary"), text);
    }
}
