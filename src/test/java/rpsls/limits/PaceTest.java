package rpsls.limits;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PaceTest {
    @Test
    void aLullSavesNoTurnsUp() throws InterruptedException {
        Pace pace = new Pace("goes", 200);
        pace.awaitTurn("key");
        Thread.sleep(100);

        long start = System.nanoTime();
        IntStream.rangeClosed(0, 20).forEach(go -> pace.awaitTurn("key"));

        assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThanOrEqualTo(Duration.ofMillis(100));
    }
}
