package rpsls.ladder;

import java.util.Map;
import java.util.Optional;

/**
 * How far a player has got.
 *
 * @param best the stars of their best try at each rival at which they have finished one
 */
record Climb(Map<Rival, Integer> best) {
    static final int ALL_STARS = Rival.ALL.size() * Stars.MOST;

    int stars(Rival rival) {
        return best.getOrDefault(rival, 0);
    }

    int stars() {
        return best.values().stream().mapToInt(Integer::intValue).sum();
    }

    boolean hasFinishedATryAt(Rival rival) {
        return best.containsKey(rival);
    }

    /** The lowest rival that they have yet to crack. There is none at the top. */
    Optional<Rival> next() {
        return Rival.ALL.stream().filter(rival -> stars(rival) == 0).findFirst();
    }

    /** Whom to play now: the next rival, or from the top the lowest that has a star left to earn. */
    Optional<Rival> suggested() {
        return next().or(() ->
                Rival.ALL.stream().filter(rival -> stars(rival) < Stars.MOST).findFirst());
    }

    boolean isOpen(Rival rival) {
        return next().map(next -> rival.compareTo(next) <= 0).orElse(true);
    }
}
