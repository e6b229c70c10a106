package rpsls.ladder;

import java.util.List;
import java.util.Optional;
import rpsls.rules.Slugged;

/** The rivals, from the foot of the ladder to its top. Their names and voices are under {@code rival.SLUG} in the bundles. */
enum Rival implements Slugged {
    HIPPO,
    FROG,
    CAT,
    HORSE,
    CROW,
    FISH,
    DOG,
    DOVE,
    SPIDER,
    OTTER,
    GHOST,
    DRAGON;

    static final List<Rival> ALL = List.of(values());

    /** The rival whose number is in an address. */
    static Optional<Rival> numbered(String number) {
        return ALL.stream()
                .filter(rival -> String.valueOf(rival.number()).equals(number))
                .findFirst();
    }

    /** Its place on the ladder, from 1. */
    int number() {
        return ALL.indexOf(this) + 1;
    }

    Optional<Rival> above() {
        return ALL.stream().skip(number()).findFirst();
    }
}
