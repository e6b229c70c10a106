package rpsls.opponent.mind;

/** Finds the longest earlier stretch that the latest rounds repeat, and points to what was thrown after it. */
record LongestRepeat(String name, int sides) implements Clue {

    private static final int LONGEST = 16;

    @Override
    public double[] read(History player, History computer) {
        int longest = 0;
        int end = 0;
        for (int ago = 1; ago < player.rounds() && longest < LONGEST; ago++) {
            // A longer stretch has to match at the far end of the best so far, and few do.
            if (ago + longest >= player.rounds() || !player.alike(longest, ago + longest, sides)) {
                continue;
            }
            int length = 0;
            while (length < LONGEST && ago + length < player.rounds() && player.alike(length, ago + length, sides)) {
                length++;
            }
            if (length > longest) {
                longest = length;
                end = ago;
            }
        }
        double[] values = new double[player.variant().size()];
        if (longest > 0) {
            values[player.theirs(end - 1).position()] = Math.log1p(longest);
        }
        return values;
    }
}
