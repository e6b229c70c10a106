package rpsls.ui;

import static rpsls.ui.Words.say;

import com.vaadin.flow.component.ItemLabelGenerator;
import com.vaadin.flow.component.radiobutton.RadioButtonGroup;
import java.util.List;
import rpsls.rules.Slugged;

/** A row of options of which one is chosen, all in view at once. */
public final class Choices<T> extends RadioButtonGroup<T> {

    private Choices(String label, List<T> options, ItemLabelGenerator<T> names, T chosen) {
        setLabel(label);
        setItems(options);
        setItemLabelGenerator(names);
        setValue(chosen);
    }

    /** The options of a setting whose texts are under {@code SETTING.title} and {@code SETTING.SLUG} in the bundles. */
    public static <T extends Slugged> Choices<T> of(String setting, List<T> options, T chosen) {
        return new Choices<>(say(setting + ".title"), options, option -> say(setting + "." + option.slug()), chosen);
    }
}
