package rpsls.ui;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Components.write;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import org.vaadin.lineawesome.LineAwesomeIcon;

/**
 * A text to pass on, with buttons that copy and share it. Where the browser will do neither, the text can be selected.
 */
public final class CopyableText extends Div {

    private final Paragraph text;
    private final Paragraph status = styled(new Paragraph(), "muted");

    public CopyableText(String id, String content) {
        addClassNames("stack", "handover");
        text = withId(styled(new Paragraph(content), "selectable"), id);
        status.getElement().setAttribute("role", "status");
        text.getElement().setAttribute("translate", "no");
        Button copy = button("copy", LineAwesomeIcon.COPY);
        Button share = button("share", LineAwesomeIcon.SHARE_ALT_SOLID);
        add(text, box("actions", styled(copy, "primary"), share), status);
    }

    private Button button(String action, LineAwesomeIcon icon) {
        Button button = withId(
                new Button(say("action." + action), new Icon(icon)),
                action.equals("share") ? "send-text" : "copy-text");
        button.addAttachListener(
                attach -> Script.call(button, "handOverOnClick", text.getElement(), action.equals("share")));
        button.getElement()
                .addEventListener("handed-over", event -> {
                    boolean done =
                            event.getEventData().getString("event.detail").equals("done");
                    write(status, say(action + (done ? ".done" : ".unavailable")));
                })
                .addEventData("event.detail");
        return button;
    }
}
