package rpsls.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.jdbc.CannotGetJdbcConnectionException;
import rpsls.support.StorageTest;

@ExtendWith(OutputCaptureExtension.class)
class SweeperTest extends StorageTest {

    @Autowired
    private OutageWatch outages;

    private final List<String> tried = new ArrayList<>();
    private final Sweep sound = new Rows(() -> List.of("sound"), tried::add);

    private record Rows(Supplier<List<String>> keys, Consumer<String> clearing) implements Sweep {
        @Override
        public List<String> due(Instant now) {
            return keys.get();
        }

        @Override
        public void clear(String key, Instant now) {
            clearing.accept(key);
        }
    }

    @Test
    void aRowThatCannotBeClearedIsNamedAndStopsNoOther(CapturedOutput log) {
        sweep(
                new Rows(() -> List.of("first", "damaged", "last"), key -> {
                    if (key.equals("damaged")) {
                        throw new IllegalArgumentException("No such constant");
                    }
                    tried.add(key);
                }),
                sound);

        assertThat(tried).containsExactly("first", "last", "sound");
        assertThat(log).contains("Rows could not clear away damaged", "No such constant");
    }

    @Test
    void aSweepThatCannotListItsRowsStopsNoOther(CapturedOutput log) {
        sweep(
                new Rows(
                        () -> {
                            throw new IllegalStateException("No such table");
                        },
                        tried::add),
                sound);

        assertThat(tried).containsExactly("sound");
        assertThat(log).contains("Rows could not finish clearing out", "No such table");
    }

    @Test
    void anOutageIsNotWaitedOutOnceForEachRow() {
        sweep(new Rows(() -> List.of("first", "last"), key -> {
            tried.add(key);
            throw new CannotGetJdbcConnectionException("Refused", new SQLException("Refused", "08001"));
        }));

        assertThat(tried).containsExactly("first");
    }

    private void sweep(Sweep... sweeps) {
        new Sweeper(List.of(sweeps), outages, Clock.systemUTC()).sweep();
    }
}
