package rpsls.stats;

import static rpsls.rules.Seat.HOST;
import static rpsls.rules.Weapon.ROCK;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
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
 */
record PlayerHabit(
        Cue cue,
        @Nullable Weapon cueWeapon,
        Response response,
        @Nullable Weapon weapon) {

    enum Cue implements Slugged {
        ALWAYS,
        AFTER_WIN,
        AFTER_DRAW,
        AFTER_LOSS,
        AFTER_YOURS,
        AFTER_THEIRS
    }

    enum Response implements Slugged {
        WEAPON,
        REPEAT,
        BEAT_YOURS,
        LOSE_TO_YOURS,
        NEXT_BUTTON,
        PREVIOUS_BUTTON,
        COPY,
        BEAT_THEIRS,
        LOSE_TO_THEIRS;

        boolean looksAtTheirs() {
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
            return cue == Cue.ALWAYS && weapon != null ? List.of(weapon) : List.of();
        }
        return isCuedBy(before) ? responses(before, variant) : List.of();
    }

    /** The weapon that does best against the response to a round. */
    Weapon counter(Round before, Variant variant) {
        List<Weapon> responses = responses(before, variant);
        return Collections.max(
                variant.weapons(),
                Comparator.comparingInt(counter -> responses.stream()
                        .mapToInt(thrown -> counter.against(thrown).points())
                        .sum()));
    }

    /** How often a random throw fits. */
    double chance(Variant variant) {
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
                .filter(thrown -> switch (response) {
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
