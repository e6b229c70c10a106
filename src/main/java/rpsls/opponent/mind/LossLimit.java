package rpsls.opponent.mind;

/**
 * How often the Mind Reader acts on its forecast instead of throwing at random. Whoever has the source can work out the
 * forecast and beat it, so it plays from a small purse that wins fill and losses drain, and it never stakes more than
 * is there. With an empty purse it is the Random opponent, until its forecasts have been right for too long to be luck.
 */
final class LossLimit {

    private static final double STARTING_PURSE = 2.6;
    private static final double FULL_PURSE = 15;
    /** With this much in the purse, it always follows the forecast. */
    private static final double BOLD = 1;

    private static final double INCOME = 0.004;

    private static final double FADE = 0.95;
    private static final double CONVINCING = 6;

    private double purse = STARTING_PURSE;
    private double form;

    /** From 0, always at random, to 1, always by the forecast. */
    double boldness() {
        return form > CONVINCING ? 1 : Math.min(1, purse / BOLD);
    }

    /** @param gain what following the forecast would have gained on average against the weapon that was thrown */
    void learn(double gain) {
        purse = Math.max(0, Math.min(FULL_PURSE, purse + boldness() * gain + INCOME));
        form = FADE * form + gain;
    }
}
