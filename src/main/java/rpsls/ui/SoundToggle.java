package rpsls.ui;

import static rpsls.ui.Words.say;

import com.vaadin.flow.component.HtmlComponent;
import com.vaadin.flow.component.Tag;

/** Switches sound and vibration off and on. The browser keeps the choice, so the server hears nothing of a press. */
@Tag("button")
public final class SoundToggle extends HtmlComponent {

    public SoundToggle() {
        setId("sound");
        getElement().setAttribute("aria-label", say("sound")).setAttribute("aria-pressed", "true");
        addAttachListener(attach -> Script.call(this, "showSound"));
    }
}
