package rpsls.match;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Tells those who watch a match that it has changed, and nothing more: each reads for itself what it may see. */
@Component
public class MatchChanges implements AutoCloseable {

    private static final int THREADS = 4;

    private final Map<String, List<Runnable>> listeners = new ConcurrentHashMap<>();

    /** Listeners never run on the thread that made the change, which holds its own session's lock. */
    private final ExecutorService executor =
            Executors.newFixedThreadPool(THREADS, new CustomizableThreadFactory("match-changes-"));

    private volatile Optional<Consumer<String>> otherNodes = Optional.empty();

    MatchChanges() {}

    /** Returns the action that ends the subscription. */
    public Runnable subscribe(String matchId, Runnable listener) {
        listeners.merge(
                matchId,
                List.of(listener),
                (old, added) -> Stream.concat(old.stream(), added.stream()).toList());
        return () -> listeners.computeIfPresent(matchId, (id, old) -> {
            List<Runnable> rest =
                    old.stream().filter(other -> !other.equals(listener)).toList();
            return rest.isEmpty() ? null : rest;
        });
    }

    public int listenerCount() {
        return listeners.values().stream().mapToInt(List::size).sum();
    }

    /** Announces a change once the running transaction, which may enclose others, has committed it. */
    void publishAfterCommit(String matchId) {
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                tellListeners(matchId);
                otherNodes.ifPresent(nodes -> executor.execute(() -> nodes.accept(matchId)));
            }
        });
    }

    void alsoTell(Consumer<String> nodes) {
        otherNodes = Optional.of(nodes);
    }

    void tellListeners(String matchId) {
        listeners.getOrDefault(matchId, List.of()).forEach(executor::execute);
    }

    @Override
    public void close() {
        executor.shutdownNow();
    }
}
