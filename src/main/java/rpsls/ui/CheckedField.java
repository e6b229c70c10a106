package rpsls.ui;

import com.vaadin.flow.component.Key;
import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import java.util.function.Predicate;

/** A field whose text is judged on the server, and which then says what is wrong. */
public class CheckedField extends TextField {
    /** The most that can be typed. It is far past every limit, so an overlong text gets a message and is not silently cut. */
    private static final int MOST_TYPED = 2000;

    public CheckedField(String id, String label, String complaint) {
        super(label);
        setId(id);
        setMaxLength(MOST_TYPED);
        setManualValidation(true);
        setAutocomplete(Autocomplete.OFF);
        setErrorMessage(complaint);
        setValueChangeMode(ValueChangeMode.EAGER);
    }

    /** Makes the field complain as soon as its text is wrong, and stop when that is put right. */
    public void checkWhileTyping(Predicate<String> isWrong) {
        addValueChangeListener(change -> setInvalid(isWrong.test(change.getValue())));
    }

    /** Runs an action if the text is right, and otherwise complains and takes the focus. */
    public void ifValid(boolean valid, Runnable next) {
        setInvalid(!valid);
        if (valid) {
            next.run();
        } else {
            focus();
        }
    }

    public void onEnter(Runnable action) {
        addKeyPressListener(Key.ENTER, press -> action.run());
    }

    /** A button for an action that Enter in this field takes too. */
    public LightButton submitButton(String id, String text, Runnable action) {
        onEnter(action);
        return new LightButton(id, text, action);
    }
}
