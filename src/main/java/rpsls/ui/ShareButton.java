package rpsls.ui;

import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Paragraph;
import org.vaadin.lineawesome.LineAwesomeIcon;

/**
 * Passes a text on: by the browser's share sheet where it has one, and otherwise by the clipboard. The script does
 * that, because browsers allow either only during the click itself.
 */
public final class ShareButton extends LightButton {
    private static final String TEXT = "data-share";

    public ShareButton(String id, String label, String text) {
        super(id, label);
        withIcon(LineAwesomeIcon.SHARE_ALT_SOLID);
        offer(text);
        getElement().addEventListener("copied", event -> Notice.showAbout(this, say("copy.done")));
        getElement().addEventListener("copy-refused", event -> showToCopyByHand());
    }

    public void offer(String text) {
        attribute(this, TEXT, text);
    }

    private void showToCopyByHand() {
        TitledDialog.show(say("copy.by-hand"), styled(new Paragraph(getElement().getAttribute(TEXT)), "selectable"));
    }
}
