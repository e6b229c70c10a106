package rpsls.support;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInfo;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.context.TestConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.context.annotation.Primary;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;
import rpsls.daily.DailyDriver;
import rpsls.daily.circle.CircleDriver;
import rpsls.devices.DevicesDriver;
import rpsls.duel.DuelDriver;
import rpsls.ladder.LadderDriver;
import rpsls.player.PlayerId;
import rpsls.room.RoomDriver;
import rpsls.solo.SoloDriver;
import rpsls.storage.OutageWatch;

/** The base of tests that need the game's beans and a real database. Each test has players of its own. */
@SpringBootTest(properties = "rpsls.data-dir=target/scratch/data-${random.uuid}")
@Import({
    StorageTest.ClockAndDice.class,
    SoloDriver.class,
    DuelDriver.class,
    DailyDriver.class,
    LadderDriver.class,
    CircleDriver.class,
    RoomDriver.class,
    DevicesDriver.class
})
@org.junit.jupiter.api.Tag("storage")
public abstract class StorageTest {

    protected static final boolean ON_POSTGRES = Boolean.getBoolean("onPostgres");
    protected static PostgresServer postgres;

    @BeforeAll
    static void startPostgres() {
        if (ON_POSTGRES && postgres == null) {
            postgres = new PostgresServer();
        }
    }

    @DynamicPropertySource
    static void useIt(DynamicPropertyRegistry settings) {
        if (ON_POSTGRES) {
            settings.add("spring.datasource.url", () -> postgres.url());
        }
    }

    @TestConfiguration
    static class ClockAndDice {
        @Bean
        @Primary
        LoadedDice loadedDice() {
            return new LoadedDice();
        }

        @Bean
        @Primary
        TestClock testClock() {
            return new TestClock();
        }
    }

    @Autowired
    protected JdbcClient jdbc;

    @Autowired
    protected TestClock clock;

    @Autowired
    protected LoadedDice dice;

    @Autowired
    protected SoloDriver soloDriver;

    @Autowired
    protected DuelDriver duelDriver;

    protected final PlayerId player = newPlayer();

    protected static PlayerId newPlayer() {
        return new PlayerId(UUID.randomUUID().toString());
    }

    /** An outage that one test has noted must not put off the deadlines of the next. */
    @BeforeEach
    void settleOutages(@Autowired OutageWatch outages) {
        outages.catchUp();
    }

    /** A test meets the same chance whichever tests have run before it. */
    @BeforeEach
    void seedDice(TestInfo test) {
        dice.seed(test.toString().hashCode());
    }

    @AfterEach
    void unloadDice() {
        dice.load(IntStream.empty());
    }

    protected boolean exists(String table, String column, Object value) {
        return jdbc.sql("select exists (select 1 from " + table + " where " + column + " = ?)")
                .param(value.toString())
                .query(Boolean.class)
                .single();
    }

    /** Runs tasks on a thread each, all let go at once. See {@link Race} for where that can fail. */
    protected static <T> List<T> race(List<Callable<T>> tasks) throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(tasks.size());
        CyclicBarrier start = new CyclicBarrier(tasks.size());
        try {
            List<Future<T>> running = tasks.stream()
                    .map(task -> threads.submit(() -> {
                        start.await();
                        return task.call();
                    }))
                    .toList();
            List<T> results = new ArrayList<>();
            for (Future<T> result : running) {
                results.add(result.get(2, TimeUnit.MINUTES));
            }
            return results;
        } finally {
            threads.shutdownNow();
        }
    }
}
