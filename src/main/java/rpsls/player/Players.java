package rpsls.player;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The stored players. A player gets a row when there is first something to keep. */
@Repository
public class Players {

    private final JdbcClient jdbc;

    Players(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public Preferences preferences(PlayerId player) {
        return jdbc.sql("select color_scheme, language from players where id = ?")
                .param(player.hash())
                .query((row, index) -> new Preferences(
                        ColorScheme.valueOf(row.getString("color_scheme")),
                        Optional.ofNullable(row.getString("language")).map(Language::valueOf)))
                .optional()
                .orElse(Preferences.DEFAULT);
    }

    public void setColorScheme(PlayerId player, ColorScheme scheme) {
        set(player, "color_scheme", scheme.name());
    }

    public void setLanguage(PlayerId player, Optional<Language> language) {
        set(player, "language", language.map(Language::name).orElse(null));
    }

    /** The name of whoever has a seat. An empty seat has none. */
    public Optional<Name> name(@Nullable PlayerId player) {
        if (player == null) {
            return Optional.empty();
        }
        return get(player, "name").map(Name::new);
    }

    public void setName(PlayerId player, Optional<Name> name) {
        set(player, "name", name.map(Name::text).orElse(null));
    }

    /** The id of the solo match that all of this player's tabs and sessions show. */
    public Optional<String> currentMatch(PlayerId player) {
        return get(player, "current_match");
    }

    public void setCurrentMatch(PlayerId player, String matchId) {
        set(player, "current_match", matchId);
    }

    /** Makes sure that the player has a row. Inside a transaction, it also locks that row. */
    public void enrol(PlayerId player) {
        jdbc.sql(
                        "insert into players (id) values (?) on conflict (id) do update set current_match = players.current_match")
                .param(player.hash())
                .update();
    }

    /** Deletes the player's row, which empties their seat in every match. */
    public void delete(PlayerId player) {
        jdbc.sql("delete from players where id = ?").param(player.hash()).update();
    }

    private Optional<String> get(PlayerId player, String column) {
        return jdbc.sql("select " + column + " from players where id = ? and " + column + " is not null")
                .param(player.hash())
                .query(String.class)
                .optional();
    }

    private void set(PlayerId player, String column, @Nullable String value) {
        enrol(player);
        jdbc.sql("update players set " + column + " = ? where id = ?")
                .params(value, player.hash())
                .update();
    }
}
