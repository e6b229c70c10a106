package rpsls.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.transaction.support.TransactionTemplate;
import rpsls.support.StorageTest;

class BrowsersLockTest extends StorageTest {
    @Autowired
    Browsers browsers;

    @Autowired
    TransactionTemplate transactions;

    /** Only SQLite, with its one connection, can fail this. */
    @Test
    void aLookUpThatWaitsForTheConnectionDoesNotHoldUpTheOneWhoHasIt() {
        browsers.arrive(
                new BrowserId("earlier")); // Or the look-up would wait for the count of changes, outside the cache.
        BrowserId browser = new BrowserId(player.text());
        FutureTask<PlayerId> other = new FutureTask<>(() -> browsers.arrive(browser));
        Thread waiting = new Thread(other);

        transactions.executeWithoutResult(holding -> {
            waiting.start();
            await().until(() -> other.isDone() || waiting.getState() == Thread.State.TIMED_WAITING);
            assertThat(browsers.arrive(browser)).isEqualTo(player);
        });

        assertThat(other).succeedsWithin(Duration.ofMinutes(1)).isEqualTo(player);
    }
}
