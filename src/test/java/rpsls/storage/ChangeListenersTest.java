package rpsls.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ChangeListenersTest {
    private static final Change ROOM = () -> "room";

    private final Queue<Runnable> threads = new ArrayDeque<>();
    private final ChangeListeners listeners = new ChangeListeners(threads::add);
    private final AtomicInteger readings = new AtomicInteger();

    @Test
    void aBurstOfChangesQueuesEachListenerOnce() {
        listeners.subscribe(ROOM, readings::incrementAndGet);
        listeners.subscribe(ROOM, readings::incrementAndGet);

        IntStream.range(0, 99).forEach(join -> listeners.tell(ROOM));
        listeners.tellAll();

        assertThat(threads).hasSize(2);
        runAll(threads);
        assertThat(readings).hasValue(2);
    }

    @Test
    void changesAreMergedWhileAListenerWaitsInItsOwnQueueToo() {
        Queue<Runnable> busySession = new ArrayDeque<>();
        listeners.subscribe(ROOM, busySession::add, readings::incrementAndGet);

        for (int join = 0; join < 99; join++) {
            listeners.tell(ROOM);
            runAll(threads);
        }
        runAll(busySession);

        assertThat(readings).hasValue(1);
    }

    @Test
    void aChangeDuringAReadingBringsAnother() {
        listeners.subscribe(ROOM, () -> {
            if (readings.incrementAndGet() == 1) {
                listeners.tell(ROOM);
            }
        });

        listeners.tell(ROOM);
        runAll(threads);

        assertThat(readings).hasValue(2);
    }

    @Test
    void aListenerThatFailsStopsNoOtherAndHearsTheNextChange() {
        listeners.subscribe(ROOM, () -> {
            throw new IllegalStateException();
        });
        listeners.subscribe(ROOM, readings::incrementAndGet);

        listeners.tell(ROOM);
        assertThatIllegalStateException().isThrownBy(threads.remove()::run);
        runAll(threads);
        listeners.tell(ROOM);

        assertThat(readings).hasValue(1);
        assertThat(threads).hasSize(2);
    }

    private static void runAll(Queue<Runnable> tasks) {
        while (!tasks.isEmpty()) {
            tasks.remove().run();
        }
    }
}
