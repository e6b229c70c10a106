package rpsls.ui;

import static rpsls.ui.Components.styled;
import static rpsls.ui.Lifecycle.whileAttached;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.dialog.Dialog;
import org.vaadin.lineawesome.LineAwesomeIcon;

/**
 * A dialog with a title and a way out. It is built when it is wanted and gone when it closes, or its page does. The
 * script makes the browser's Back close it.
 */
public class TitledDialog extends Dialog {

    public TitledDialog(String title) {
        setHeaderTitle(title);
        Button close = styled(new Button(new Icon(LineAwesomeIcon.TIMES_SOLID), click -> close()), "icon-only");
        close.setAriaLabel(say("action.close"));
        getHeader().add(close);
        whileAttached(this, ui -> ui.addBeforeLeaveListener(leave -> close()));
    }

    public static TitledDialog show(String title, Component... content) {
        TitledDialog dialog = new TitledDialog(title);
        dialog.add(content);
        dialog.open();
        return dialog;
    }

    public void closeThen(Runnable action) {
        close();
        action.run();
    }
}
