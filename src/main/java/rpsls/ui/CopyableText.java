package rpsls.ui;

import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.muted;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Components.write;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import java.util.List;
import org.vaadin.lineawesome.LineAwesomeIcon;

/** A text to pass on, with buttons that copy and share it. Where the browser will do neither, the text can be selected. */
public final class CopyableText extends Div {
    private final Paragraph text;
    private final Paragraph status = muted("");

    public CopyableText(String id, String content) {
        addClassNames("stack", "handover");
        text = withId(styled(new Paragraph(content), "selectable"), id);
        attribute(status, "role", "status");
        attribute(text, "translate", "no");
        Button copy = styled(button("copy-text", "copy", LineAwesomeIcon.COPY), "primary");
        add(text, box("actions", copy, button("send-text", "share", LineAwesomeIcon.SHARE_ALT_SOLID)), status);
    }

    private Button button(String id, String action, LineAwesomeIcon icon) {
        Button button = withId(new Button(say("action." + action), new Icon(icon)), id);
        button.addAttachListener(
                attach -> Script.call(button, "handOverOnClick", text.getElement(), action.equals("share")));
        for (String outcome : List.of("done", "unavailable")) {
            button.getElement()
                    .addEventListener("hand-over-" + outcome, event -> write(status, say(action + "." + outcome)));
        }
        return button;
    }
}
