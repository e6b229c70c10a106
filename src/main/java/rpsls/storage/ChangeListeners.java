package rpsls.storage;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;

/**
 * Tells this node's listeners of a {@link Change}, and nothing more: each reads for itself what it may see. A listener
 * that is still waiting for its turn is not queued again, so a burst of changes costs it one reading.
 */
@Component
public class ChangeListeners {

    private final Map<String, List<Subscription>> subscriptions = new ConcurrentHashMap<>();

    /** Listeners never run on the thread that made the change, which holds its own session's lock. */
    private final Executor executor;

    ChangeListeners(Executor applicationTaskExecutor) {
        executor = applicationTaskExecutor;
    }

    /** Returns the action that ends the subscription. */
    public Runnable subscribe(Change change, Runnable listener) {
        return subscribe(change, Runnable::run, listener);
    }

    /**
     * Subscribes a listener that has a queue of its own to wait in, as a page has for its session's lock.
     *
     * @return the action that ends the subscription
     */
    public Runnable subscribe(Change change, Executor ownQueue, Runnable listener) {
        Subscription subscription = new Subscription(ownQueue, listener);
        subscriptions.merge(
                change.topic(),
                List.of(subscription),
                (old, added) -> Stream.concat(old.stream(), added.stream()).toList());
        return () -> subscriptions.computeIfPresent(change.topic(), (topic, old) -> {
            List<Subscription> rest =
                    old.stream().filter(other -> !other.equals(subscription)).toList();
            return rest.isEmpty() ? null : rest;
        });
    }

    public int count() {
        return subscriptions.values().stream().mapToInt(List::size).sum();
    }

    @TransactionalEventListener
    public void tell(Change change) {
        subscriptions.getOrDefault(change.topic(), List.of()).forEach(Subscription::tell);
    }

    /** Tells every listener, for when changes may have been missed. */
    public void tellAll() {
        subscriptions.values().forEach(some -> some.forEach(Subscription::tell));
    }

    private final class Subscription {
        private final AtomicBoolean waiting = new AtomicBoolean();
        private final Executor ownQueue;
        private final Runnable listener;

        Subscription(Executor ownQueue, Runnable listener) {
            this.ownQueue = ownQueue;
            this.listener = listener;
        }

        void tell() {
            if (!waiting.getAndSet(true)) {
                executor.execute(() -> ownQueue.execute(this::takeTurn));
            }
        }

        private void takeTurn() {
            waiting.set(false); // Before the reading, which may miss a change that is made while it runs.
            listener.run();
        }
    }
}
