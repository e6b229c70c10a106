package rpsls.server;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.turbo.TurboFilter;
import ch.qos.logback.core.spi.FilterReply;
import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import java.time.Clock;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.slf4j.Marker;
import org.springframework.stereotype.Component;
import rpsls.limits.RateLimit;

/** Keeps a fault that repeats, in an outage or at a visitor's will, from filling the log. */
@Component
class LogLimit extends TurboFilter {
    private static final int LINES_A_MINUTE = 6;

    /** Messages that begin alike count as one, because some have the visitor's own text in them. */
    private static final int BEGINNING = 16;

    private final LoggerContext logs = (LoggerContext) LoggerFactory.getILoggerFactory();
    private final RateLimit lines;

    LogLimit(Clock clock) {
        lines = RateLimit.perMinute("log-lines", LINES_A_MINUTE, clock);
    }

    @PostConstruct
    void install() {
        logs.addTurboFilter(this);
    }

    @PreDestroy
    void remove() {
        logs.getTurboFilterList().remove(this);
    }

    @Override
    public FilterReply decide(
            Marker marker, Logger logger, Level level, @Nullable String format, Object[] values, Throwable failure) {
        if (format == null || !level.isGreaterOrEqual(Level.WARN)) {
            return FilterReply.NEUTRAL;
        }
        return lines.allows(logger.getName() + format.substring(0, Math.min(BEGINNING, format.length())))
                ? FilterReply.NEUTRAL
                : FilterReply.DENY;
    }
}
