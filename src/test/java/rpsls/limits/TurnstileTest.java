package rpsls.limits;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** These ask only that a wait is long enough, which a slow machine cannot upset. */
class TurnstileTest {
    private final Turnstile turnstile = new Turnstile(200);

    @Test
    void aLullSavesNoTurnsUp() throws InterruptedException {
        turnstile.pass(1);
        Thread.sleep(100);

        assertThat(timeOf(() -> IntStream.rangeClosed(0, 20).forEach(go -> turnstile.pass(1))))
                .isGreaterThanOrEqualTo(Duration.ofMillis(100));
    }

    @Test
    void unansweredEntriesHoldTheNextBackButNotForEver() {
        assertThat(timeOf(() -> IntStream.range(0, 6).forEach(entry -> turnstile.enter())))
                .isGreaterThanOrEqualTo(Turnstile.PATIENCE);
    }

    private static Duration timeOf(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return Duration.ofNanos(System.nanoTime() - start);
    }
}
