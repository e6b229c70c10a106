package rpsls.ui;

import com.vaadin.flow.component.ItemLabelGenerator;
import com.vaadin.flow.component.radiobutton.RadioButtonGroup;
import java.util.List;

/** A row of options of which one is chosen, all in view at once. */
public final class Choices<T> extends RadioButtonGroup<T> {

    public Choices(String label, List<T> options, ItemLabelGenerator<T> names, T chosen) {
        setLabel(label);
        setItems(options);
        setItemLabelGenerator(names);
        setValue(chosen);
    }
}
