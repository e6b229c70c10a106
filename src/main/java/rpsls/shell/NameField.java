package rpsls.shell;

import static rpsls.ui.Words.say;

import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import rpsls.player.Name;
import rpsls.player.PlayerId;
import rpsls.player.Players;

/** The player's name, as they last gave it. */
public final class NameField extends TextField {

    /** Far past the limit, so that an overlong name gets a message and is not silently cut. */
    private static final int MOST_TYPED = 2000;

    private final PlayerId player;
    private final Players players;

    public NameField(PlayerId player, Players players) {
        super(say("name.label"));
        this.player = player;
        this.players = players;
        prepare(this, "name");
        setValue(players.name(player).map(Name::text).orElse(""));
        setAutocomplete(Autocomplete.NICKNAME);
    }

    /** A field for the name of something else, which is invalid while that is too long. */
    public static TextField forAnything(String id, String label) {
        TextField field = new TextField(label);
        prepare(field, id);
        field.setAutocomplete(Autocomplete.OFF);
        return field;
    }

    private static void prepare(TextField field, String id) {
        field.setId(id);
        field.setMaxLength(MOST_TYPED);
        field.setManualValidation(true);
        field.setErrorMessage(say("name.too-long", Name.MAX_LENGTH));
        field.setValueChangeMode(ValueChangeMode.EAGER);
        field.addValueChangeListener(change -> field.setInvalid(Name.isTooLong(change.getValue())));
    }

    /** Remembers the name and goes on, unless the name is too long, which the field is already saying. */
    public void saveThen(Runnable next) {
        if (Name.isTooLong(getValue())) {
            focus();
        } else {
            players.setName(player, Name.of(getValue()));
            next.run();
        }
    }
}
