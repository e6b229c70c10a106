package rpsls.room.screen;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeDetails;
import java.util.List;
import java.util.function.Consumer;
import rpsls.player.Name;
import rpsls.room.RoomOptions;
import rpsls.room.game.Goal;
import rpsls.rules.Slugged;
import rpsls.rules.Variant;
import rpsls.ui.CheckedField;
import rpsls.ui.Choices;
import rpsls.ui.LightButton;
import rpsls.ui.TitledDialog;

/** The fields for a room's options, when it is made and in its lobby. */
final class OptionsForm extends Div {

    enum Picked implements Slugged {
        PLAY_ON,
        SIT_OUT
    }

    private final Choices<Goal> goal;
    private final Choices<RoomOptions.Length> length;
    private final Choices<RoomOptions.Timer> timer;
    private final Choices<Variant> variant;
    private final Choices<Picked> picked;
    private final CheckedField question = new CheckedField(
            "question", say("room.question"), say("room.question.too-long", RoomOptions.LONGEST_QUESTION));
    private final Div rest = box("room-options");
    private final NativeDetails fold = new NativeDetails();

    OptionsForm(RoomOptions options) {
        addClassName("room-options");
        goal = Choices.of("goal", List.of(Goal.values()), options.goal());
        length = Choices.of("length", RoomOptions.Length.ALL, options.length());
        timer = Choices.of("timer", RoomOptions.Timer.ALL, options.timer());
        variant = Choices.of("weapons", List.of(Variant.values()), options.variant());
        picked = Choices.of("picked", List.of(Picked.values()), options.takesTurns() ? Picked.SIT_OUT : Picked.PLAY_ON);
        question.setPlaceholder(say("room.question.example"));
        question.setValue(options.question());
        goal.addValueChangeListener(change -> showWhatTheGoalNeeds());
        showWhatTheGoalNeeds();
        rest.add(length, timer, question, picked, variant);
        add(styled(goal, "two-by-two"), rest);
    }

    /** Puts everything but the goal under Options, and one more field after it there. */
    void foldAway(boolean open, Component last) {
        rest.add(last);
        fold.setSummaryText(say("action.options"));
        fold.setContent(rest);
        fold.setOpen(open);
        add(fold);
    }

    /** The form in a dialog, for the host in the lobby. */
    static void edit(RoomOptions options, Consumer<RoomOptions> save) {
        OptionsForm form = new OptionsForm(options);
        TitledDialog dialog = TitledDialog.show(say("room.options"), form);
        Runnable submit = () -> form.submit(chosen -> dialog.closeThen(() -> save.accept(chosen)));
        dialog.getFooter().add(form.submitButton("save-options", say("action.save"), submit));
    }

    LightButton submitButton(String id, String text, Runnable action) {
        return styled(question.submitButton(id, text, action), "primary");
    }

    /** Hands the options on, unless the question is too long, which its field then says. */
    void submit(Consumer<RoomOptions> next) {
        String asked = Name.tidy(question.getValue());
        boolean sitOut = picked.getValue() == Picked.SIT_OUT;
        RoomOptions options = new RoomOptions(
                goal.getValue(), variant.getValue(), asked, length.getValue(), timer.getValue(), sitOut);
        boolean fits = asked.codePointCount(0, asked.length()) <= RoomOptions.LONGEST_QUESTION;
        if (!fits) {
            fold.setOpen(true);
        }
        question.ifValid(fits, () -> next.accept(options));
    }

    private void showWhatTheGoalNeeds() {
        length.setVisible(goal.getValue().hasLength());
        picked.setVisible(!goal.getValue().keepsScore());
    }
}
