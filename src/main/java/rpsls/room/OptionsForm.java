package rpsls.room;

import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import java.util.List;
import java.util.function.Consumer;
import rpsls.player.Name;
import rpsls.rules.Melee;
import rpsls.rules.Slugged;
import rpsls.rules.Variant;
import rpsls.ui.Choices;

/** The fields for a room's options, when it is made and in its lobby. */
final class OptionsForm extends Div {
    /** Far past the limit, so that an overlong question gets a message and is not silently cut. */
    private static final int MOST_TYPED = 2000;

    enum Picked implements Slugged {
        PLAY_ON,
        SIT_OUT
    }

    private final Choices<Melee.Goal> goal;
    private final Choices<RoomOptions.Length> length;
    private final Choices<RoomOptions.Timer> timer;
    private final Choices<Variant> variant;
    private final Choices<Picked> picked;
    private final TextField question =
            field("question", say("room.question"), say("room.question.too-long", RoomOptions.LONGEST_QUESTION));

    OptionsForm(RoomOptions options) {
        addClassName("room-options");
        goal = Choices.of("goal", List.of(Melee.Goal.values()), options.goal());
        length = Choices.of("length", RoomOptions.Length.ALL, options.length());
        timer = Choices.of("timer", RoomOptions.Timer.ALL, options.timer());
        variant = Choices.of("weapons", List.of(Variant.values()), options.variant());
        picked = Choices.of(
                "picked", List.of(Picked.values()), options.leavesOutPicked() ? Picked.SIT_OUT : Picked.PLAY_ON);
        question.setPlaceholder(say("room.question.example"));
        question.setValue(options.question());
        goal.addValueChangeListener(change -> showWhatTheGoalNeeds());
        showWhatTheGoalNeeds();
        add(question, goal, length, picked, timer, variant);
    }

    static TextField field(String id, String label, String complaint) {
        TextField field = withId(new TextField(label), id);
        field.setMaxLength(MOST_TYPED);
        field.setManualValidation(true);
        field.setAutocomplete(Autocomplete.OFF);
        field.setErrorMessage(complaint);
        field.setValueChangeMode(ValueChangeMode.EAGER);
        return field;
    }

    /** Hands the options on, unless the question is too long, which its field then says. */
    void submit(Consumer<RoomOptions> next) {
        String asked = Name.tidy(question.getValue());
        question.setInvalid(asked.codePointCount(0, asked.length()) > RoomOptions.LONGEST_QUESTION);
        if (question.isInvalid()) {
            question.focus();
        } else {
            next.accept(new RoomOptions(
                    goal.getValue(),
                    variant.getValue(),
                    asked,
                    length.getValue(),
                    timer.getValue(),
                    picked.getValue() == Picked.SIT_OUT));
        }
    }

    private void showWhatTheGoalNeeds() {
        length.setVisible(goal.getValue() == Melee.Goal.POINTS);
        picked.setVisible(!length.isVisible());
    }
}
