package rpsls.player;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.UUID;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;
import rpsls.storage.Change;
import rpsls.storage.ChangeListeners;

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

    private final JdbcClient jdbc;
    private final ApplicationEventPublisher events;
    private volatile Cache<BrowserId, PlayerId> known = emptyCache();

    Browsers(JdbcClient jdbc, ApplicationEventPublisher events, ChangeListeners changes) {
        this.jdbc = jdbc;
        this.events = events;
        changes.subscribe(new Changed(), this::forgetAnswers);
    }

    public PlayerId playerOf(BrowserId browser) {
        return known.get(browser, this::storedPlayerOf);
    }

    /** For an act that cannot be undone, and so must not rest on an answer that was kept. */
    public PlayerId storedPlayerOf(BrowserId browser) {
        return jdbc.sql("select player_id from browsers where id = ?")
                .param(browser.hash())
                .query((row, index) -> new PlayerId(row.getString("player_id")))
                .optional()
                .orElseGet(browser::ownPlayer);
    }

    /** How many browsers are this player. */
    public int count(PlayerId player) {
        return Math.max(
                1,
                jdbc.sql("select count(*) from browsers where player_id = ?")
                        .param(player.hash())
                        .query(Integer.class)
                        .single());
    }

    /** Makes every browser of a player but one a newcomer. */
    public void signOutOthers(PlayerId player, BrowserId kept) {
        signOut(player, kept.hash());
    }

    @EventListener
    void follow(PlayersMerged merged) {
        listFirstBrowser(merged.from());
        listFirstBrowser(merged.into());
        jdbc.sql("update browsers set player_id = ? where player_id = ?")
                .params(merged.into().hash(), merged.from().hash())
                .update();
        events.publishEvent(new Changed());
    }

    @EventListener
    void signOutAll(PlayerForgotten forgotten) {
        jdbc.sql("delete from browsers where id = :player and player_id = :player")
                .param("player", forgotten.player().hash())
                .update();
        signOut(forgotten.player(), "");
    }

    private void listFirstBrowser(PlayerId player) {
        jdbc.sql("""
                insert into browsers (id, player_id) select :player, :player
                where not exists (select 1 from browsers where player_id = :player) on conflict do nothing""").param("player", player.hash()).update();
    }

    /** Without a row a browser is the player of its own cookie, so where that player lives on it needs a new one. */
    private void signOut(PlayerId player, String kept) {
        int changed = jdbc.sql("""
        delete from browsers where player_id = ? and id <> ?
            and not exists (select 1 from players where players.id = browsers.id)""").params(player.hash(), kept).update();
        changed += jdbc.sql("update browsers set player_id = ? || id where player_id = ? and id <> ?")
                .params(UUID.randomUUID().toString(), player.hash(), kept)
                .update();
        if (changed > 0) {
            events.publishEvent(new Changed());
        }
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
