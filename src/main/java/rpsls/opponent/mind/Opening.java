package rpsls.opponent.mind;

import java.util.Arrays;

/** People begin differently from how they go on. This is a second say for a tendency, which fades as rounds go by. */
record Opening(Clue tendency) implements Clue {

    /** It is down to a third after this many. */
    private static final double ROUNDS = 10;

    private static final int SPENT = 60;

    @Override
    public String name() {
        return "opening." + tendency.name();
    }

    @Override
    public double[] read(History player, History computer) {
        if (player.rounds() > SPENT) {
            return new double[player.variant().size()];
        }
        double[] values = tendency.read(player, computer);
        double share = Math.exp(-player.rounds() / ROUNDS);
        Arrays.setAll(values, weapon -> share * values[weapon]);
        return values;
    }
}
