package rpsls.room.game;

import java.util.List;
import java.util.stream.Stream;

/** Who has been picked since the turn last began afresh, in order. It outlasts their leaving. */
public record Turns(List<Integer> picked) {

    static final Turns NONE = new Turns(List.of());

    /** Whether too few of those present have yet to be picked, so that the turn begins afresh. */
    boolean areUsedUp(List<Integer> present) {
        return !picked.isEmpty()
                && present.stream().filter(number -> !picked.contains(number)).count() < RoomGame.FEWEST_PLAYERS;
    }

    /** Who sits the next game out. When the turn begins afresh that is the last one picked, if two others remain. */
    List<Integer> sittingOut(List<Integer> present) {
        if (!areUsedUp(present)) {
            return picked;
        }
        return present.size() > RoomGame.FEWEST_PLAYERS ? List.of(picked.get(picked.size() - 1)) : List.of();
    }

    Turns then(int number) {
        return new Turns(Stream.concat(picked.stream().filter(other -> other != number), Stream.of(number))
                .toList());
    }

    Turns renumbered(int from, int to) {
        return new Turns(picked.stream()
                .map(number -> number == from ? to : number)
                .distinct()
                .toList());
    }
}
