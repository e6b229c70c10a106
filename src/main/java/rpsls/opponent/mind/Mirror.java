package rpsls.opponent.mind;

/** The player is reading us too. This turns a clue on the computer, and points to whatever would beat what it finds. */
record Mirror(Clue clue) implements Clue {

    static final String PREFIX = "mirror.";

    @Override
    public String name() {
        return PREFIX + clue.name();
    }

    @Override
    public double[] read(History player, History computer) {
        return Payoffs.against(clue.read(computer, player));
    }

    @Override
    public void learn(History player, History computer) {
        clue.learn(computer, player);
    }
}
