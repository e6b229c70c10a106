package rpsls.match;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rpsls.rules.Round;
import rpsls.rules.Score;
import rpsls.rules.Weapon;

/** How values are written to and read from columns, the same way on every database. */
public final class Columns {

    private Columns() {}

    public static long micros(Instant time) {
        return TimeUnit.SECONDS.toMicros(time.getEpochSecond()) + time.get(ChronoField.MICRO_OF_SECOND);
    }

    public static Instant instant(ResultSet row, String column) throws SQLException {
        return Instant.EPOCH.plus(row.getLong(column), ChronoUnit.MICROS);
    }

    public static Round round(ResultSet row) throws SQLException {
        return new Round(Weapon.valueOf(row.getString("host_weapon")), Weapon.valueOf(row.getString("guest_weapon")));
    }

    public static Score score(ResultSet row) throws SQLException {
        return new Score(row.getInt("rounds"), row.getInt("host_wins"), row.getInt("guest_wins"));
    }

    /** Reads a column that may be null. */
    public static <T> @Nullable T optional(ResultSet row, String column, Function<String, T> parse)
            throws SQLException {
        String text = row.getString(column);
        return text == null ? null : parse.apply(text);
    }

    /** Writes a value that may be null. */
    static <T> @Nullable String text(@Nullable T value, Function<T, @Nullable String> format) {
        return value == null ? null : format.apply(value);
    }
}
