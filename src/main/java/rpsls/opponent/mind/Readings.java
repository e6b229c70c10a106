package rpsls.opponent.mind;

import java.util.List;

/** What each clue says about each weapon in the coming round. Every live player has one, so it is one small array. */
final class Readings {

    private final int weapons;
    private final float[] values;

    Readings(List<Clue> clues, History player, History computer) {
        weapons = player.variant().size();
        values = new float[clues.size() * weapons];
        for (int clue = 0; clue < clues.size(); clue++) {
            double[] reading = clues.get(clue).read(player, computer);
            for (int weapon = 0; weapon < weapons; weapon++) {
                values[clue * weapons + weapon] = (float) reading[weapon];
            }
        }
    }

    int weapons() {
        return weapons;
    }

    float of(int clue, int weapon) {
        return values[clue * weapons + weapon];
    }

    /** The weapon that a clue points to most, or -1 when it has nothing to say. */
    int favourite(int clue) {
        int best = 0;
        for (int weapon = 1; weapon < weapons; weapon++) {
            if (of(clue, weapon) > of(clue, best)) {
                best = weapon;
            }
        }
        return of(clue, best) > 0 ? best : -1;
    }
}
