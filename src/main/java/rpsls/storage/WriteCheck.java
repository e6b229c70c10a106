package rpsls.storage;

import org.slf4j.LoggerFactory;
import org.springframework.boot.actuate.health.Health;
import org.springframework.boot.actuate.health.HealthIndicator;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Readiness means that a round could be stored. A database on a full disk still answers a query, so this writes. */
@Component("dbHealthIndicator")
public class WriteCheck implements HealthIndicator {

    private final JdbcClient jdbc;

    public WriteCheck(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public Health health() {
        try {
            jdbc.sql("update write_checks set made = made + 1").update();
            return Health.up().build();
        } catch (DataAccessException unwritable) {
            if (!Database.isOutOfReach(unwritable)) { // OutageLog reports that.
                LoggerFactory.getLogger(WriteCheck.class)
                        .warn("Not ready: {}", unwritable.getMostSpecificCause().toString());
            }
            return Health.down().build();
        }
    }
}
