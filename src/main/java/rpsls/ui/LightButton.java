package rpsls.ui;

import com.vaadin.flow.component.Focusable;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.button.Button;
import org.vaadin.lineawesome.LineAwesomeIcon;

/**
 * The game's usual button. It looks like a {@link Button}, which holds 2 KB of heap more, for the coordinates and
 * modifier keys of its clicks.
 */
@Tag("vaadin-button")
public class LightButton extends HtmlContainer implements Focusable<LightButton> {

    /** One whose text changes starts with none, and is given it by {@link Components#write}. */
    public LightButton(String id, String text) {
        setId(id);
        setText(text);
    }

    public LightButton(String id, String text, Runnable onClick) {
        this(id, text);
        onClick(onClick);
    }

    public LightButton withIcon(LineAwesomeIcon icon) {
        getElement().appendChild(new Icon(icon).getElement().setAttribute("slot", "prefix"));
        return this;
    }

    public LightButton onClick(Runnable action) {
        getElement().addEventListener("click", click -> action.run());
        return this;
    }
}
