package rpsls.player;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;
import rpsls.storage.Change;
import rpsls.storage.ChangeListeners;
import rpsls.storage.Sql;

/**
 * Which player each browser is. One without a row is the player of its own cookie, and a player with any row has one for
 * each of their browsers. Every request asks, so the answers are kept until any node changes one.
 */
@Component
public class Browsers {

    private static final int MOST_KEPT = 100_000;

    /** A node that misses notices finds that out within seconds. This bounds an answer's life even if it does not. */
    private static final Duration KEPT_FOR = Duration.ofMinutes(5);

    private record Changed() implements Change {
        @Override
        public String topic() {
            return "browsers";
        }
    }

    private final Sql sql;
    private final ApplicationEventPublisher events;
    private volatile Cache<BrowserId, PlayerId> known = emptyCache();

    Browsers(Sql sql, ApplicationEventPublisher events, ChangeListeners changes) {
        this.sql = sql;
        this.events = events;
        changes.subscribe(new Changed(), this::forgetAnswers);
    }

    public PlayerId playerOf(BrowserId browser) {
        return known.get(browser, this::storedPlayerOf);
    }

    /** For an act that cannot be undone, and so must not rest on an answer that was kept. */
    public PlayerId storedPlayerOf(BrowserId browser) {
        return sql.one(PlayerId::read, "select player_id from browsers where id = ?", browser)
                .orElseGet(browser::ownPlayer);
    }

    /** How many browsers are this player, besides one. */
    public int countOthers(PlayerId player) {
        int listed = sql.list(PlayerId::read, "select player_id from browsers where player_id = ?", player)
                .size();
        return Math.max(0, listed - 1);
    }

    /**
     * Makes every browser of a player but one a newcomer. Without a row a browser is the player of its own cookie, so where
     * that player lives on it needs a new one.
     */
    public void signOutOthers(PlayerId player, BrowserId kept) {
        int changed = sql.update("""
                delete from browsers where player_id = ? and id <> ?
                    and not exists (select 1 from players where players.id = browsers.id)""", player, kept);
        String fresh = UUID.randomUUID().toString();
        changed += sql.update(
                "update browsers set player_id = ? || id where player_id = ? and id <> ?", fresh, player, kept);
        if (changed > 0) {
            events.publishEvent(new Changed());
        }
    }

    @EventListener
    void follow(PlayersMerged merged) {
        for (PlayerId player : List.of(merged.from(), merged.into())) {
            String insert = """
                    insert into browsers (id, player_id) select :player, :player
                    where not exists (select 1 from browsers where player_id = :player) on conflict do nothing""";
            sql.update(insert, Map.of("player", player));
        }
        sql.update("update browsers set player_id = ? where player_id = ?", merged.into(), merged.from());
        events.publishEvent(new Changed());
    }

    @EventListener
    void signOutAll(PlayerForgotten forgotten) {
        sql.update("delete from browsers where id = ? and player_id = id", forgotten.player());
        signOutOthers(forgotten.player(), new BrowserId(""));
    }

    /** A new cache, so that an answer that is still being read cannot outlive the change. */
    @TransactionalEventListener(Changed.class)
    void forgetAnswers() {
        known = emptyCache();
    }

    private static Cache<BrowserId, PlayerId> emptyCache() {
        return Caffeine.newBuilder()
                .maximumSize(MOST_KEPT)
                .expireAfterWrite(KEPT_FOR)
                .build();
    }
}
