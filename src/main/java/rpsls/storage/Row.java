package rpsls.storage;

import java.sql.ResultSet;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.NoSuchElementException;
import java.util.Optional;
import org.springframework.util.function.ThrowingFunction;

/**
 * A row of a query's result, which reads values as {@link Sql} stores them. Only the optional readers take a null; the
 * others fail, and name the column.
 */
public final class Row {
    private final ResultSet results;

    Row(ResultSet results) {
        this.results = results;
    }

    public String text(String column) {
        return required(column, optional(column));
    }

    public Optional<String> optional(String column) {
        return read(row -> Optional.ofNullable(row.getString(column)));
    }

    public int number(String column) {
        return required(column, optionalNumber(column));
    }

    public Optional<Integer> optionalNumber(String column) {
        return unlessNull(row -> row.getInt(column));
    }

    public double fraction(String column) {
        return required(column, unlessNull(row -> row.getDouble(column)));
    }

    public boolean flag(String column) {
        return required(column, unlessNull(row -> row.getBoolean(column)));
    }

    public Instant time(String column) {
        return required(column, optionalTime(column));
    }

    public Optional<Instant> optionalTime(String column) {
        return unlessNull(row -> Instant.EPOCH.plus(row.getLong(column), ChronoUnit.MICROS));
    }

    public LocalDate day(String column) {
        return LocalDate.ofEpochDay(number(column));
    }

    private static <T> T required(String column, Optional<T> value) {
        return value.orElseThrow(() -> new NoSuchElementException("The column " + column + " is null"));
    }

    private <T> Optional<T> unlessNull(ThrowingFunction<ResultSet, T> getter) {
        T value = read(getter);
        return read(ResultSet::wasNull) ? Optional.empty() : Optional.of(value);
    }

    private <T> T read(ThrowingFunction<ResultSet, T> getter) {
        return getter.apply(results);
    }
}
