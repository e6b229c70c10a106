package rpsls.ui;

import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import java.util.List;
import java.util.function.Consumer;
import rpsls.rules.Slugged;

/** A titled set of buttons of which one is chosen. Unlike radio buttons, moving among them by key chooses nothing. */
public final class OptionList<T> extends Div {

    private final T chosen;
    private final Consumer<T> onPick;

    public OptionList(String title, T chosen, Consumer<T> onPick) {
        this.chosen = chosen;
        this.onPick = onPick;
        addClassName("options");
        getElement().setAttribute("role", "group").setAttribute("aria-label", title);
        add(new Span(title));
    }

    /** Opens a dialog that holds only the options, and closes on a pick. */
    public static <T> OptionList<T> inDialog(String title, String about, T chosen, Consumer<T> onPick) {
        TitledDialog dialog = TitledDialog.show(title);
        OptionList<T> list = new OptionList<>(about, chosen, picked -> dialog.closeThen(() -> onPick.accept(picked)));
        dialog.add(list);
        return list;
    }

    /** The options of a setting whose texts are under {@code SETTING.title} and {@code SETTING.SLUG} in the bundles. */
    public static <T extends Slugged> OptionList<T> of(String setting, List<T> options, T chosen, Consumer<T> onPick) {
        OptionList<T> list = new OptionList<>(say(setting + ".title"), chosen, onPick);
        for (T option : options) {
            list.offer(option, setting + "-" + option.slug(), say(setting + "." + option.slug()));
        }
        return list;
    }

    public void offer(T option, String id, String name) {
        NativeButton button = withId(styled(new NativeButton(name, click -> onPick.accept(option)), "option"), id);
        button.getElement().setAttribute("aria-pressed", String.valueOf(option.equals(chosen)));
        add(button);
    }
}
