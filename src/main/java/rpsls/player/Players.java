package rpsls.player;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import rpsls.storage.Columns;

/** The stored players. A player gets a row when there is first something to keep. */
@Repository
public class Players {

    /** How long someone who has never thrown is kept after the last thing that they did. */
    private static final Duration VISIT = Duration.ofDays(1);

    private final JdbcClient jdbc;
    private final Clock clock;

    Players(JdbcClient jdbc, Clock clock) {
        this.clock = clock;
        this.jdbc = jdbc;
    }

    public Preferences preferences(PlayerId player) {
        return jdbc.sql("select color_scheme, language from players where id = ?")
                .param(player.hash())
                .query((row, index) -> new Preferences(
                        ColorScheme.valueOf(row.getString("color_scheme")),
                        Optional.ofNullable(row.getString("language")).map(Locale::forLanguageTag)))
                .optional()
                .orElse(Preferences.DEFAULT);
    }

    public void setColorScheme(PlayerId player, ColorScheme scheme) {
        set(player, "color_scheme", scheme.name());
    }

    public void setLanguage(PlayerId player, Optional<Locale> language) {
        set(player, "language", language.map(Locale::toLanguageTag).orElse(null));
    }

    /** The name of whoever has a seat. An empty seat has none. */
    public Optional<Name> name(@Nullable PlayerId player) {
        if (player == null) {
            return Optional.empty();
        }
        return jdbc.sql("select name from players where id = ? and name is not null")
                .param(player.hash())
                .query(String.class)
                .optional()
                .flatMap(Name::stored);
    }

    public void setName(PlayerId player, Optional<Name> name) {
        set(player, "name", name.map(Name::text).orElse(null));
    }

    /** Makes sure that the player has a row. Inside a transaction, it also locks that row. */
    public void enrol(PlayerId player) {
        jdbc.sql("""
                        insert into players (id, review_at) values (?, ?)
                        on conflict (id) do update
                        set review_at = case when players.review_at is not null then excluded.review_at end""")
                .params(player.hash(), Columns.micros(clock.instant().plus(VISIT)))
                .update();
    }

    /** Enrols several, in the one order that keeps two transactions from waiting for each other. */
    public void enrolAll(Stream<PlayerId> players) {
        players.sorted(Comparator.comparing(PlayerId::hash)).forEach(this::enrol);
    }

    /** Players who are not yet known to have thrown, and have done nothing for a day. */
    public List<PlayerId> dueForReview(Instant now, int count) {
        return jdbc.sql("select id from players where review_at <= ? limit ?")
                .params(Columns.micros(now), count)
                .query((row, index) -> new PlayerId(row.getString("id")))
                .list();
    }

    /** Locks a player's row until the transaction ends, unless they have done something since they were due. */
    public boolean lockIfDue(PlayerId player) {
        return jdbc.sql("update players set review_at = review_at where id = ? and review_at <= ?")
                        .params(player.hash(), Columns.micros(clock.instant()))
                        .update()
                > 0;
    }

    /** Keeps a player for good. */
    public void keep(PlayerId player) {
        jdbc.sql("update players set review_at = null where id = ?")
                .param(player.hash())
                .update();
    }

    public boolean exists(PlayerId player) {
        return jdbc.sql("select exists (select 1 from players where id = ?)")
                .param(player.hash())
                .query(Boolean.class)
                .single();
    }

    /** The player who stays is kept for good, and takes each setting that only the other had chosen. The other goes. */
    public void merge(PlayersMerged merged) {
        jdbc.sql("""
                update players
                set name = coalesce(players.name, other.name),
                    language = coalesce(players.language, other.language),
                    color_scheme = coalesce(nullif(players.color_scheme, 'SYSTEM'), other.color_scheme),
                    review_at = null
                from players other where players.id = ? and other.id = ?""").params(merged.into().hash(), merged.from().hash()).update();
        delete(merged.from());
    }

    /** Deletes the player's row, which empties their seat in every match. */
    public void delete(PlayerId player) {
        jdbc.sql("delete from players where id = ?").param(player.hash()).update();
    }

    private void set(PlayerId player, String column, @Nullable String value) {
        enrol(player);
        jdbc.sql("update players set " + column + " = ? where id = ?")
                .params(value, player.hash())
                .update();
    }
}
