package db.migration;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.flywaydb.core.api.migration.BaseJavaMigration;
import org.flywaydb.core.api.migration.Context;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import rpsls.player.Name;

/**
 * Cleans every stored name as a typed one is cleaned. The earliest releases stored towers of accents, and names with
 * nothing to read, which version 2 cleaned whenever it showed them.
 */
public class V14__clean_names extends BaseJavaMigration {
    private static final List<String> TABLES = List.of("players", "circles", "room_places", "room_games");

    @Override
    public void migrate(Context context) {
        JdbcTemplate jdbc = new JdbcTemplate(new SingleConnectionDataSource(context.getConnection(), true));
        jdbc.setFetchSize(1000);
        for (String table : TABLES) {
            changesIn(table, jdbc)
                    .forEach((stored, cleaned) -> jdbc.update(
                            "update " + table + " set name = ? where name = ?", cleaned.orElse(null), stored));
        }
    }

    /** The names that cleaning changes, each with what is left of it. */
    private static Map<String, Optional<String>> changesIn(String table, JdbcTemplate jdbc) {
        Map<String, Optional<String>> changes = new HashMap<>();
        jdbc.query("select name from " + table + " where name is not null", row -> {
            String stored = row.getString("name");
            Optional<String> cleaned = Name.cleaned(stored).map(Name::text);
            if (!cleaned.equals(Optional.of(stored))) {
                changes.put(stored, cleaned);
            }
        });
        return changes;
    }
}
