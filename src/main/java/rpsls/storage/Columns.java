package rpsls.storage;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rpsls.rules.Slugged;

/** How values are written to and read from columns, the same way on every database. */
public final class Columns {

    private Columns() {}

    public static long micros(Instant time) {
        return ChronoUnit.MICROS.between(Instant.EPOCH, time);
    }

    public static Instant instant(ResultSet row, String column) throws SQLException {
        return Instant.EPOCH.plus(row.getLong(column), ChronoUnit.MICROS);
    }

    /** A time that is null, as in rows from before its column, reads as 1970. */
    public static Instant latest(ResultSet row, String one, String other) throws SQLException {
        return Collections.max(List.of(instant(row, one), instant(row, other)));
    }

    /** The slug of a constant that is stored by name. */
    public static String slug(String name) {
        return ((Slugged) () -> name).slug();
    }

    /** Reads a column that may be null. */
    public static <T> @Nullable T nullable(ResultSet row, String column, Function<String, T> parse)
            throws SQLException {
        String text = row.getString(column);
        return text == null ? null : parse.apply(text);
    }

    /** Writes a value that may be null. */
    public static <T> @Nullable String text(@Nullable T value, Function<T, @Nullable String> format) {
        return value == null ? null : format.apply(value);
    }
}
