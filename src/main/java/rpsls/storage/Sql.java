package rpsls.storage;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.support.DataAccessUtils;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * {@link JdbcClient} for the game's own values, which it stores the same way on every database. They fill a statement's
 * {@code ?} in order, or one map of them fills its {@code :names}.
 */
@Component
public final class Sql {
    private final JdbcClient jdbc;

    public Sql(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Returns how many rows have changed. */
    public int update(String sql, @Nullable Object... values) {
        return statement(sql, values).update();
    }

    /** Inserts any number of rows by one statement, into a table that is given with its columns: {@code "t (a, b)"}. */
    public void insert(String into, List<? extends List<?>> rows) {
        if (!rows.isEmpty()) {
            String row = "(" + String.join(", ", Collections.nCopies(rows.get(0).size(), "?")) + ")";
            update(
                    "insert into " + into + " values " + String.join(", ", Collections.nCopies(rows.size(), row)),
                    rows.stream().flatMap(List::stream).toArray());
        }
    }

    /** Updates the row that has a key, by assignments such as {@code "stage = ?, deadline = null"}. */
    public void set(String table, Map<String, Object> key, String assignments, Object... values) {
        String where = key.keySet().stream().collect(joining(" = ? and ", " where ", " = ?"));
        update(
                "update " + table + " set " + assignments + where,
                Stream.concat(Stream.of(values), key.values().stream()).toArray());
    }

    public <T> List<T> list(Function<Row, T> reader, String sql, @Nullable Object... values) {
        return statement(sql, values)
                .query((row, index) -> reader.apply(new Row(row)))
                .list();
    }

    public <T> Optional<T> one(Function<Row, T> reader, String sql, @Nullable Object... values) {
        return DataAccessUtils.optionalResult(list(reader, sql, values));
    }

    /** Whether a query has any row. */
    public boolean exists(String sql, @Nullable Object... values) {
        return statement("select exists (" + sql + ")", values)
                .query(Boolean.class)
                .single();
    }

    private JdbcClient.StatementSpec statement(String sql, @Nullable Object[] values) {
        JdbcClient.StatementSpec statement = jdbc.sql(sql);
        for (Object value : values) {
            if (value instanceof Map<?, ?> named) {
                named.forEach((name, each) -> statement.param(name.toString(), stored(each)));
            } else {
                statement.param(stored(value));
            }
        }
        return statement;
    }

    private static @Nullable Object stored(@Nullable Object value) {
        if (value instanceof StoredAsText key) {
            return key.text();
        } else if (value instanceof Enum<?> constant) {
            return constant.name();
        } else if (value instanceof Instant time) {
            return ChronoUnit.MICROS.between(Instant.EPOCH, time);
        } else if (value instanceof LocalDate day) {
            return day.toEpochDay();
        } else if (value instanceof Duration length) {
            return TimeUnit.MICROSECONDS.convert(length);
        }
        return value instanceof Optional<?> maybe ? stored(maybe.orElse(null)) : value;
    }
}
