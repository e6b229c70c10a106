package rpsls.match.tells;

import static rpsls.rules.Seat.HOST;
import static rpsls.rules.Weapon.ROCK;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Slugged;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/**
 * A habit that a player might have: when some cue is there, they respond in some way.
 *
 * @param cueWeapon the weapon in a cue that names one
 * @param weapon the weapon in the response that names one
 * @param avoids whether they throw anything but that response
 */
public record PlayerHabit(
        Cue cue,
        @Nullable Weapon cueWeapon,
        Response response,
        @Nullable Weapon weapon,
        boolean avoids) {

    PlayerHabit(Cue cue, @Nullable Weapon cueWeapon, Response response, @Nullable Weapon weapon) {
        this(cue, cueWeapon, response, weapon, false);
    }

    public enum Cue implements Slugged {
        ALWAYS,
        AFTER_WIN,
        AFTER_DRAW,
        AFTER_LOSS,
        AFTER_YOURS,
        AFTER_THEIRS
    }

    public enum Response implements Slugged {
        WEAPON,
        REPEAT,
        BEAT_YOURS,
        LOSE_TO_YOURS,
        NEXT_BUTTON,
        PREVIOUS_BUTTON,
        COPY,
        BEAT_THEIRS,
        LOSE_TO_THEIRS;

        public boolean looksAtTheirs() {
            return this == COPY || this == BEAT_THEIRS || this == LOSE_TO_THEIRS;
        }
    }

    /** Every habit that is looked for. Of those that come to the same thing in this variant, only the first is kept. */
    static List<PlayerHabit> all(Variant variant) {
        List<PlayerHabit> habits = new ArrayList<>();
        for (Cue cue : Cue.values()) {
            boolean namesWeapon = cue == Cue.AFTER_YOURS || cue == Cue.AFTER_THEIRS;
            for (Weapon weapon : variant.weapons()) {
                if (namesWeapon) {
                    variant.weapons()
                            .forEach(cueWeapon -> habits.add(new PlayerHabit(cue, cueWeapon, Response.WEAPON, weapon)));
                } else {
                    habits.add(new PlayerHabit(cue, null, Response.WEAPON, weapon));
                }
            }
            if (!namesWeapon) {
                EnumSet.complementOf(EnumSet.of(Response.WEAPON))
                        .forEach(response -> habits.add(new PlayerHabit(cue, null, response, null)));
            }
        }
        variant.weapons()
                .forEach(weapon -> habits.add(new PlayerHabit(Cue.ALWAYS, null, Response.WEAPON, weapon, true)));
        Stream.of(Cue.ALWAYS, Cue.AFTER_WIN, Cue.AFTER_LOSS)
                .forEach(cue -> habits.add(new PlayerHabit(cue, null, Response.REPEAT, null, true)));
        habits.add(new PlayerHabit(Cue.ALWAYS, null, Response.COPY, null, true));
        Set<List<List<Weapon>>> behaviours = new HashSet<>();
        return habits.stream()
                .filter(habit -> behaviours.add(variant.rounds().stream()
                        .map(before -> habit.expects(before, variant))
                        .toList()))
                .toList();
    }

    /** The weapons that would fit after a round, which has the player as host. None if the cue is not there. */
    List<Weapon> expects(@Nullable Round before, Variant variant) {
        if (before == null) {
            return cue == Cue.ALWAYS && weapon != null ? responses(new Round(ROCK, ROCK), variant) : List.of();
        }
        return isCuedBy(before) ? responses(before, variant) : List.of();
    }

    /** A throw as it would have been had the weapon that it answered been rock, so that all answers can be added up. */
    Weapon asIfAfterRock(Weapon thrown, @Nullable Round before, Variant variant) {
        if (before == null || response == Response.WEAPON) {
            return thrown;
        }
        Weapon last = response.looksAtTheirs() ? before.guest() : before.host();
        return response == Response.NEXT_BUTTON || response == Response.PREVIOUS_BUTTON
                ? variant.along(thrown, -variant.weapons().indexOf(last))
                : variant.at(thrown.position() - last.position());
    }

    /** How often a random throw fits. */
    public double chance(Variant variant) {
        return (double) responses(new Round(ROCK, ROCK), variant).size() / variant.size();
    }

    private boolean isCuedBy(Round before) {
        return switch (cue) {
            case ALWAYS -> true;
            case AFTER_WIN -> before.outcome(HOST) == Outcome.WIN;
            case AFTER_DRAW -> before.outcome(HOST) == Outcome.DRAW;
            case AFTER_LOSS -> before.outcome(HOST) == Outcome.LOSS;
            case AFTER_YOURS -> before.host() == cueWeapon;
            case AFTER_THEIRS -> before.guest() == cueWeapon;
        };
    }

    private List<Weapon> responses(Round before, Variant variant) {
        Weapon last = response.looksAtTheirs() ? before.guest() : before.host();
        return variant.weapons().stream()
                .filter(thrown -> avoids
                        != switch (response) {
                            case WEAPON -> thrown == weapon;
                            case REPEAT, COPY -> thrown == last;
                            case BEAT_YOURS, BEAT_THEIRS -> thrown.against(last) == Outcome.WIN;
                            case LOSE_TO_YOURS, LOSE_TO_THEIRS -> thrown.against(last) == Outcome.LOSS;
                            case NEXT_BUTTON -> thrown == variant.along(last, 1);
                            case PREVIOUS_BUTTON -> thrown == variant.along(last, -1);
                        })
                .toList();
    }
}
