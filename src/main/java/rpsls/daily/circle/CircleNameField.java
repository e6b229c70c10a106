package rpsls.daily.circle;

import static rpsls.ui.Words.say;

import java.util.Optional;
import java.util.function.Consumer;
import rpsls.player.Name;
import rpsls.ui.CheckedField;

/** A circle's name, which is judged as a player's is. */
final class CircleNameField extends CheckedField {
    CircleNameField() {
        super("circle-name", say("circle.name"), say("name.too-long", Name.MAX_LENGTH));
        setPlaceholder(say("circle.unnamed"));
        checkWhileTyping(Name::isTooLong);
    }

    /** Hands the name on, unless it is too long. */
    void submit(Consumer<Optional<Name>> next) {
        ifValid(!Name.isTooLong(getValue()), () -> next.accept(Name.of(getValue())));
    }
}
