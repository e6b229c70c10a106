package rpsls.opponent.habit;

import java.util.List;
import java.util.Optional;
import rpsls.rules.Round;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/**
 * An earlier throw again, or a weapon that beats it or loses to it. Of five weapons, two beat any one, so there are two ways
 * to do that. They are told alike, since one weapon beats both.
 */
public enum Reply implements Habit.Simple {
    OWN(EarlierThrow.OWN, 0),
    YOURS(EarlierThrow.YOURS, 0),
    YOURS_BEFORE_LAST(EarlierThrow.YOURS_BEFORE_LAST, 0),
    WINNER(EarlierThrow.WINNER, 0),
    LOSER(EarlierThrow.LOSER, 0),
    BEATS_OWN(EarlierThrow.OWN, 1),
    ALSO_BEATS_OWN(EarlierThrow.OWN, 3),
    BEATS_YOURS(EarlierThrow.YOURS, 1),
    ALSO_BEATS_YOURS(EarlierThrow.YOURS, 3),
    LOSES_TO_OWN(EarlierThrow.OWN, -1),
    LOSES_TO_YOURS(EarlierThrow.YOURS, -1);

    private final EarlierThrow cue;
    private final int placesOnTheRing;

    Reply(EarlierThrow cue, int placesOnTheRing) {
        this.cue = cue;
        this.placesOnTheRing = placesOnTheRing;
    }

    public EarlierThrow cue() {
        return cue;
    }

    /** The reply whose sentence tells this one. */
    public Reply toldAs() {
        return switch (this) {
            case ALSO_BEATS_OWN -> BEATS_OWN;
            case ALSO_BEATS_YOURS -> BEATS_YOURS;
            default -> this;
        };
    }

    @Override
    public Optional<Weapon> after(List<Round> played, Variant variant) {
        return cue.in(played).map(weapon -> variant.at(weapon.position() + placesOnTheRing));
    }

    @Override
    public String text() {
        return name();
    }
}
