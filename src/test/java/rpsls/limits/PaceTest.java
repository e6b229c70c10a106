package rpsls.limits;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import rpsls.support.TestClock;

class PaceTest {
    private final Network school = new Network("192.0.2.1");
    private final Pace pace = new Pace(200, new TestClock());

    @Test
    void furtherWorkComesOutOfTheSameShareAsRequests() {
        pace.isShared(new Network("192.0.2.2"));
        long start = System.nanoTime();

        pace.awaitTurns(school, 20);
        pace.admit(school).close();

        assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThanOrEqualTo(Duration.ofMillis(100));
    }
}
