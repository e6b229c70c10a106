package rpsls.storage.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;

import java.io.EOFException;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.slf4j.LoggerFactory;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import rpsls.storage.Database;

@ExtendWith(OutputCaptureExtension.class)
class OutageLogTest {

    @Test
    void aConnectionThatEndedWithoutAWordIsLoggedWithTheDriversReason(CapturedOutput log) {
        OutageLog filter = new OutageLog(mock(Database.class));
        filter.install();
        try {
            LoggerFactory.getLogger(OutageLogTest.class)
                    .error("A throw failed", new SQLException("An I/O error occurred", "08006", new EOFException()));
        } finally {
            filter.remove();
        }

        assertThat(log).contains("is out of reach: An I/O error occurred").doesNotContain("A throw failed");
    }
}
