package rpsls.ui;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.guarded;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Paragraph;
import java.util.Optional;

/** Asks once before something that cannot be undone. */
public final class Confirmation extends TitledDialog {
    private Confirmation(String key, Runnable action, Optional<Runnable> otherwise, Object... arguments) {
        super(say(key + ".title", arguments));
        // The second half of a double tap lands outside it.
        setCloseOnOutsideClick(false);
        LightButton yes = new LightButton("confirm", say(key + ".yes"), () -> closeThen(action));
        String refusal = say(otherwise.isPresent() ? key + ".no" : "action.not-now");
        LightButton no = new LightButton("decline", refusal, () -> closeThen(otherwise.orElse(() -> {})));
        add(box(
                "stack",
                new Paragraph(say(key + ".text", arguments)),
                box("actions", no, guarded(styled(yes, otherwise.isPresent() ? "primary" : "danger")))));
    }

    /** Asks a question whose texts are {@code confirm.NAME.title}, {@code .text} and {@code .yes} in the bundles. */
    public static Confirmation ask(String name, Runnable action, Object... arguments) {
        Confirmation dialog = new Confirmation("confirm." + name, action, Optional.empty(), arguments);
        dialog.open();
        return dialog;
    }

    /** Adds a second way to say yes, under the first. */
    public void alsoOffer(String id, String text, Runnable action) {
        getFooter().add(guarded(styled(new LightButton(id, text, () -> closeThen(action)), "link")));
    }

    /** Asks a question to which no, with the text {@code .no}, also leads on. Closing the dialog does neither. */
    public static void askWhether(String name, Runnable ifYes, Runnable ifNo, Object... arguments) {
        new Confirmation("confirm." + name, ifYes, Optional.of(ifNo), arguments).open();
    }
}
