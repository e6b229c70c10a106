package rpsls.support;

import java.time.Duration;
import rpsls.limits.Network;
import rpsls.limits.Pace;

/** A pace on a busy server: each turn of further work takes as long as the test says, by its clock alone. */
public final class TestPace extends Pace {
    private final TestClock clock;
    private final Duration turn;
    private int turnsTaken;

    public TestPace(Duration turn, TestClock clock) {
        super(1, clock);
        this.turn = turn;
        this.clock = clock;
    }

    @Override
    public void awaitTurns(Network from, int turns) {
        turnsTaken += turns;
        clock.advance(turn.multipliedBy(turns));
    }

    public int turnsTaken() {
        return turnsTaken;
    }
}
