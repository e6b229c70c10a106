package rpsls.ui;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.data;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rpsls.rules.Slugged;

/**
 * A pill that shows one setting and opens its options, each explained in a line. The texts are under
 * {@code SETTING.SLUG} in the bundles.
 */
public final class Picker<T extends Slugged> extends LightButton {

    private final String setting;
    private @Nullable T value;

    public Picker(String setting, List<T> options, Consumer<T> onPick) {
        super("pick-" + setting, "");
        this.setting = setting;
        addClassNames("pill", "picker");
        getElement().setAttribute("aria-haspopup", "dialog");
        onClick(() -> open(options, onPick));
    }

    public void show(T chosen) {
        if (!chosen.equals(value)) {
            value = chosen;
            setText(say(key(chosen)));
            data(this, "value", chosen.slug());
        }
    }

    private void open(List<T> options, Consumer<T> onPick) {
        TitledDialog dialog = new TitledDialog(say(setting + ".title"));
        Div list = box("stack");
        for (T option : options) {
            NativeButton button = styled(new NativeButton(), "option");
            button.setId(setting + "-" + option.slug());
            button.add(new Span(say(key(option))), new Span(say(key(option) + ".about")));
            button.getElement().setAttribute("aria-pressed", String.valueOf(option.equals(value)));
            button.addClickListener(click -> {
                dialog.close();
                onPick.accept(option);
            });
            list.add(button);
        }
        dialog.add(list);
        dialog.open();
    }

    private String key(T option) {
        return setting + "." + option.slug();
    }
}
