package rpsls.storage;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;

/** Tells this node's listeners of a {@link Change}, and nothing more: each reads for itself what it may see. */
@Component
public class ChangeListeners {

    private final Map<String, List<Runnable>> listeners = new ConcurrentHashMap<>();

    /** Listeners never run on the thread that made the change, which holds its own session's lock. */
    private final Executor executor;

    ChangeListeners(Executor applicationTaskExecutor) {
        executor = applicationTaskExecutor;
    }

    /** Returns the action that ends the subscription. */
    public Runnable subscribe(Change change, Runnable listener) {
        listeners.merge(
                change.topic(),
                List.of(listener),
                (old, added) -> Stream.concat(old.stream(), added.stream()).toList());
        return () -> listeners.computeIfPresent(change.topic(), (topic, old) -> {
            List<Runnable> rest =
                    old.stream().filter(other -> !other.equals(listener)).toList();
            return rest.isEmpty() ? null : rest;
        });
    }

    public int count() {
        return listeners.values().stream().mapToInt(List::size).sum();
    }

    @TransactionalEventListener
    void tell(Change change) {
        listeners.getOrDefault(change.topic(), List.of()).forEach(executor::execute);
    }

    /** For when changes may have been missed. */
    void tellAll() {
        listeners.values().forEach(some -> some.forEach(executor::execute));
    }
}
