package rpsls.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import rpsls.support.TestClock;

/** These ask only that a wait is long enough, which a slow machine cannot upset. */
class PaceTest {
    private static final int A_SECOND = 200;

    private final Network school = new Network("192.0.2.1");
    private final Network home = new Network("192.0.2.2");
    private final Pace pace = new Pace(A_SECOND, new TestClock());
    private final CompletableFuture<Boolean> lobbyMoves = new CompletableFuture<>();

    @BeforeEach
    void shareTheServer() {
        pace.isShared(home);
    }

    @AfterEach
    void emptyTheLobby() {
        lobbyMoves.complete(true);
    }

    @Test
    void furtherWorkComesOutOfTheSameShareAsRequests() {
        long start = System.nanoTime();

        pace.awaitTurns(school, 20);
        pace.admit(school).close();

        assertThat(since(start)).isGreaterThanOrEqualTo(Duration.ofMillis(100));
    }

    @Test
    void onlyACrowdIsDeferredAndItStartsInOrder() {
        pace.admit(home).close();
        crowdTheSchool();
        List<Integer> started = new CopyOnWriteArrayList<>();

        assertThat(pace.defer(home, () -> started.add(0))).isFalse();
        assertThat(IntStream.of(1, 2, 3).mapToObj(number -> pace.defer(school, () -> started.add(number))))
                .containsOnly(true);
        assertThat(started).isEmpty();

        lobbyMoves.complete(true);
        await().untilAsserted(() -> assertThat(started).containsExactly(1, 2, 3));
        assertThat(pace.defer(school, () -> {})).isFalse();
    }

    @Test
    void aCrowdGivesWayToAnotherNetworkButNotForEver() {
        crowdTheSchool();
        pace.admit(school).close();
        long start = System.nanoTime();

        try (AtOnceLimit.Held unusedUnanswered = pace.admit(home)) {
            pace.admit(school).close();
        }

        assertThat(since(start)).isGreaterThanOrEqualTo(RightOfWay.LASTS);
    }

    @Test
    void aBacklogOfOverFiveSecondsIsRefused() {
        crowdTheSchool();
        IntStream.range(0, 4 * A_SECOND).forEach(request -> pace.defer(school, () -> {}));
        pace.admit(school).close();

        IntStream.range(0, A_SECOND).forEach(request -> pace.defer(school, () -> {}));

        assertThatThrownBy(() -> pace.admit(school))
                .isInstanceOf(LimitReached.class)
                .hasMessage("requests-per-address");
        pace.admit(home).close();
    }

    /** Fills the room at its turnstile until someone is deferred, and keeps the lobby from moving on. */
    private void crowdTheSchool() {
        List<CompletableFuture<Void>> requests = new CopyOnWriteArrayList<>();
        await().pollInterval(Duration.ofMillis(10)).until(() -> {
            IntStream.range(0, Lobby.ROOM)
                    .forEach(request -> requests.add(CompletableFuture.runAsync(
                            () -> pace.admit(school).close(), task -> new Thread(task).start())));
            return pace.defer(school, lobbyMoves::join) && pace.defer(school, () -> {});
        });
        requests.forEach(CompletableFuture::join);
    }

    private static Duration since(long start) {
        return Duration.ofNanos(System.nanoTime() - start);
    }
}
