package rpsls.opponent.habit;

import java.util.List;
import java.util.Optional;
import rpsls.rules.Round;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/** The weapon so many buttons along from an earlier throw. Matches and puzzles stored before version 3 have these. */
public enum ButtonStep implements Habit.Simple {
    AFTER_OWN(EarlierThrow.OWN, 1),
    BEFORE_OWN(EarlierThrow.OWN, -1),
    AFTER_YOURS(EarlierThrow.YOURS, 1),
    BEFORE_YOURS(EarlierThrow.YOURS, -1),
    TWO_AFTER_OWN(EarlierThrow.OWN, 2),
    TWO_BEFORE_OWN(EarlierThrow.OWN, -2),
    TWO_AFTER_YOURS(EarlierThrow.YOURS, 2),
    TWO_BEFORE_YOURS(EarlierThrow.YOURS, -2),
    AFTER_WINNER(EarlierThrow.WINNER, 1),
    BEFORE_WINNER(EarlierThrow.WINNER, -1);

    private final EarlierThrow cue;
    private final int buttons;

    ButtonStep(EarlierThrow cue, int buttons) {
        this.cue = cue;
        this.buttons = buttons;
    }

    @Override
    public Optional<Weapon> after(List<Round> played, Variant variant) {
        return cue.in(played).map(weapon -> variant.along(weapon, buttons));
    }

    @Override
    public String text() {
        return name();
    }
}
