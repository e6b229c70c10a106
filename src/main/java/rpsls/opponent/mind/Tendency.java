package rpsls.opponent.mind;

import java.util.Arrays;
import java.util.function.ToDoubleBiFunction;
import rpsls.rules.Weapon;

/**
 * A leaning that people in general have, such as moving on after a loss. It needs no history of this player to count.
 */
record Tendency(String name, int roundsNeeded, ToDoubleBiFunction<History, Weapon> strength) implements Clue {

    @Override
    public double[] read(History player, History computer) {
        double[] values = new double[player.variant().size()];
        if (player.rounds() >= roundsNeeded) {
            Arrays.setAll(
                    values,
                    position -> strength.applyAsDouble(player, player.variant().at(position)));
        }
        return values;
    }
}
