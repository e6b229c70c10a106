package rpsls.storage.postgres;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.turbo.TurboFilter;
import ch.qos.logback.core.spi.FilterReply;
import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.slf4j.Marker;
import org.springframework.context.annotation.Conditional;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import rpsls.storage.Database;
import rpsls.storage.OnPostgres;

/**
 * Logs one line when PostgreSQL goes out of reach, and one when it is back. It is a filter on the log because Tomcat,
 * Vaadin, the scheduler and Spring's transactions would each report every failure in between, with its stack trace.
 */
@Component
@Conditional(OnPostgres.class)
class OutageLog extends TurboFilter {

    private static final Logger log = (Logger) LoggerFactory.getLogger(OutageLog.class);

    private final Database database;
    private final AtomicBoolean gone = new AtomicBoolean();

    OutageLog(Database database) {
        this.database = database;
    }

    @PostConstruct
    void install() {
        log.getLoggerContext().addTurboFilter(this);
    }

    @PreDestroy
    void remove() {
        log.getLoggerContext().getTurboFilterList().remove(this);
    }

    @Override
    public FilterReply decide(
            Marker marker,
            Logger logger,
            Level level,
            @Nullable String format,
            Object @Nullable [] values,
            @Nullable Throwable failure) {
        if (failure == null || !level.isGreaterOrEqual(Level.WARN) || !Database.isOutOfReach(failure)) {
            return FilterReply.NEUTRAL;
        }
        if (!gone.getAndSet(true)) {
            log.warn("The database {} is out of reach: {}", database.location(), cause(failure));
        }
        return FilterReply.DENY;
    }

    /** The innermost failure that says anything. A socket that was closed at the other end says nothing. */
    private static String cause(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .map(Throwable::getMessage)
                .filter(StringUtils::hasText)
                .reduce((outer, inner) -> inner)
                .orElse("it closed the connection");
    }

    /** Both lines come on time even if nobody is playing. */
    @Scheduled(fixedDelay = 2, timeUnit = TimeUnit.SECONDS)
    void probe() {
        try {
            JdbcClient.create(database).sql("select 1").query().singleValue();
            if (gone.getAndSet(false)) {
                log.info("The database {} is back", database.location());
            }
        } catch (DataAccessException failure) {
            log.warn("The database does not answer", failure);
        }
    }
}
