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
import org.springframework.context.event.EventListener;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import rpsls.storage.Outage;
import rpsls.storage.Sql;

/** The stored players. A player gets a row when there is first something to keep. */
@Component
public class Players {
    /** How long someone who has never thrown is kept after the last thing that they did. */
    private static final Duration VISIT = Duration.ofDays(1);

    private final Sql sql;
    private final Clock clock;

    Players(Sql sql, Clock clock) {
        this.sql = sql;
        this.clock = clock;
    }

    public Preferences preferences(PlayerId player) {
        return sql.one(Preferences::read, "select color_scheme, language from players where id = ?", player)
                .orElse(Preferences.DEFAULT);
    }

    public void setColorScheme(PlayerId player, ColorScheme scheme) {
        set(player, "color_scheme", scheme);
    }

    public void setLanguage(PlayerId player, Optional<Locale> language) {
        set(player, "language", language.map(Locale::toLanguageTag));
    }

    /** The name of whoever has a seat. An empty seat has none. */
    public Optional<Name> name(@Nullable PlayerId player) {
        return Optional.ofNullable(player)
                .flatMap(seated -> sql.one(Name::read, "select name from players where id = ?", seated))
                .flatMap(name -> name);
    }

    public void setName(PlayerId player, Optional<Name> name) {
        set(player, "name", name);
    }

    /** Makes sure that the player has a row. Inside a transaction, it also locks that row. */
    public void enrol(PlayerId player) {
        String insert = """
                insert into players (id, review_at) values (?, ?) on conflict (id) do update
                set review_at = case when players.review_at is not null then excluded.review_at end""";
        sql.update(insert, player, clock.instant().plus(VISIT));
    }

    /** Enrols several players, in the one order that keeps two transactions from waiting for each other. */
    public void enrolAll(Stream<PlayerId> players) {
        players.sorted(Comparator.comparing(PlayerId::text)).forEach(this::enrol);
    }

    /** Players who are not yet known to have thrown, and have done nothing for a day. */
    public List<PlayerId> dueForReview(Instant now) {
        return sql.list(PlayerId::read, "select id as player_id from players where review_at <= ?", now);
    }

    /** Locks a player's row until the transaction ends, unless they have done something since they were due. */
    public boolean lockIfDue(PlayerId player) {
        Instant now = clock.instant();
        return sql.update("update players set review_at = review_at where id = ? and review_at <= ?", player, now) > 0;
    }

    /** A visitor's day leaves out any outage. It runs first, because players are locked before their matches. */
    @EventListener
    @Order(0)
    void putOffReviews(Outage outage) {
        sql.update("update players set review_at = review_at + ? where review_at > ?", outage.length(), outage.began());
    }

    /** Keeps a player for good. */
    public void keep(PlayerId player) {
        sql.update("update players set review_at = null where id = ?", player);
    }

    public boolean exists(PlayerId player) {
        return sql.exists("select 1 from players where id = ?", player);
    }

    /** The player who stays is kept for good, and takes each setting that only the other had chosen. The other goes. */
    public void merge(PlayersMerged merged) {
        sql.update("""
                update players
                set name = coalesce(players.name, other.name),
                    language = coalesce(players.language, other.language),
                    color_scheme = coalesce(nullif(players.color_scheme, 'SYSTEM'), other.color_scheme),
                    review_at = null,
                    merges = players.merges + 1
                from players other where players.id = ? and other.id = ?""", merged.into(), merged.from());
        delete(merged.from());
    }

    /** How many times another player has been merged into this one, each of which may have added to their past. */
    public int merges(PlayerId player) {
        return sql.one(row -> row.number("merges"), "select merges from players where id = ?", player)
                .orElse(0);
    }

    /** Deletes the player's row, which empties their seat in every match. */
    public void delete(PlayerId player) {
        sql.update("delete from players where id = ?", player);
    }

    private void set(PlayerId player, String column, Object value) {
        enrol(player);
        sql.update("update players set " + column + " = ? where id = ?", value, player);
    }
}
