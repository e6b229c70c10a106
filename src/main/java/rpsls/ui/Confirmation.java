package rpsls.ui;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.guarded;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Paragraph;

/** Asks once before something that cannot be undone. */
public final class Confirmation extends TitledDialog {
    private Confirmation(String key, Runnable action, Object... arguments) {
        super(say(key + ".title", arguments));
        // The second half of a double tap lands outside it.
        setCloseOnOutsideClick(false);
        LightButton yes = new LightButton("confirm", say(key + ".yes")).onClick(() -> {
            close();
            action.run();
        });
        LightButton no = new LightButton("decline", say("action.not-now")).onClick(this::close);
        add(box(
                "stack",
                new Paragraph(say(key + ".text", arguments)),
                box("actions", no, guarded(styled(yes, "danger")))));
    }

    /** The texts are {@code confirm.NAME.title}, {@code .text} and {@code .yes} in the bundles. */
    public static void ask(String name, Runnable action, Object... arguments) {
        new Confirmation("confirm." + name, action, arguments).open();
    }
}
