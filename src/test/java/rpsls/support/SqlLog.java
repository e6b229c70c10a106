package rpsls.support;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.UnsynchronizedAppenderBase;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.JdbcTemplate;

/** Hears of each statement that a thread is about to run, and of how many rows each update wrote, until it is closed. */
public final class SqlLog extends UnsynchronizedAppenderBase<ILoggingEvent> implements AutoCloseable {
    private final Logger spring = (Logger) LoggerFactory.getLogger(JdbcTemplate.class);
    private final Thread thread;
    private final Consumer<String> listener;

    public SqlLog(Thread thread, Consumer<String> listener) {
        this.thread = thread;
        this.listener = listener;
        start();
        spring.setAdditive(false);
        spring.setLevel(Level.TRACE);
        spring.addAppender(this);
    }

    @Override
    protected void append(ILoggingEvent event) {
        if (Thread.currentThread().equals(thread)
                && event.getMessage().matches("(?s).*SQL (statement|update affected).*")) {
            listener.accept(event.getMessage());
        }
    }

    @Override
    public void close() {
        spring.setLevel(null);
        spring.detachAppender(this);
        spring.setAdditive(true);
    }
}
