package rpsls.player;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.event.EventListener;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionPhase;
import org.springframework.transaction.event.TransactionalEventListener;
import rpsls.storage.Change;
import rpsls.storage.ChangeListeners;
import rpsls.storage.Sql;

/**
 * Which player each browser is. One without a row is the player of its own cookie, and a player with any row has one for
 * each of their browsers. Every request asks, so the answers are kept until any node changes one. A notice says so at
 * once. Notices can be lost, so the database also counts the changes, and the answers are held to that count every second.
 */
@Component
public class Browsers {
    private static final Logger log = LoggerFactory.getLogger(Browsers.class);
    private static final int MOST_KEPT = 100_000;

    /** A browser's use is noted when its answer is read again, so this is also how exact that time is. */
    private static final Duration KEPT_FOR = Duration.ofMinutes(5);

    private static final Duration BETWEEN_CHECKS = Duration.ofSeconds(1);

    private record Changed() implements Change {
        @Override
        public String topic() {
            return "browsers";
        }
    }

    /**
     * The answers that have been read since the database counted so many changes.
     *
     * @param checkedAt when it last had that count
     */
    private record Answers(Cache<BrowserId, PlayerId> players, int changes, Instant checkedAt) {}

    private final Sql sql;
    private final ApplicationEventPublisher events;
    private final Clock clock;
    private final AtomicReference<Answers> kept = new AtomicReference<>();

    Browsers(Sql sql, ApplicationEventPublisher events, ChangeListeners changes, Clock clock) {
        this.sql = sql;
        this.events = events;
        this.clock = clock;
        forgetAnswers();
        changes.subscribe(new Changed(), this::forgetAnswers);
    }

    /** Says who a request's browser is, and notes that it is in use. No lock is held while the database is asked. */
    PlayerId arrive(BrowserId browser) {
        Cache<BrowserId, PlayerId> answers = checkedAnswers().players();
        PlayerId player = answers.getIfPresent(browser);
        if (player == null) {
            Optional<PlayerId> listed = listedPlayerOf(browser);
            listed.ifPresent(found -> noteUse(browser));
            player = listed.orElseGet(browser::ownPlayer);
            answers.put(browser, player);
        }
        return player;
    }

    /** Who a browser is at this moment, for an act that must not rest on an answer that was kept. */
    public PlayerId playerOf(BrowserId browser) {
        return listedPlayerOf(browser).orElseGet(browser::ownPlayer);
    }

    /** When each of a player's browsers but one was last used, the latest first. Version 2 did not note that. */
    public List<Optional<Instant>> lastUseOfOthers(PlayerId player, BrowserId own) {
        return sql.list(
                row -> row.optionalTime("used_at"),
                "select used_at from browsers where player_id = ? and id <> ? order by used_at desc nulls last",
                player,
                own);
    }

    /** Gives a player's first browser its row, if the player has none, so that its use is noted from now on. */
    public void list(PlayerId player) {
        String insert = """
                insert into browsers (id, player_id, used_at) select :player, :player, :now
                where not exists (select 1 from browsers where player_id = :player) on conflict do nothing""";
        sql.update(insert, Map.of("player", player, "now", clock.instant()));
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
        list(merged.from());
        list(merged.into());
        sql.update("update browsers set player_id = ? where player_id = ?", merged.into(), merged.from());
        events.publishEvent(new Changed());
    }

    @EventListener
    void signOutAll(PlayerForgotten forgotten) {
        sql.update("delete from browsers where id = ? and player_id = id", forgotten.player());
        signOutOthers(forgotten.player(), new BrowserId(""));
    }

    /** Counts a change last of all, so that whoever holds the lock on the count waits for no other. */
    @TransactionalEventListener(classes = Changed.class, phase = TransactionPhase.BEFORE_COMMIT)
    void countChange() {
        sql.update("update browser_changes set made = made + 1");
    }

    /** Begins a new cache, so that an answer that is still being read cannot outlive the change. */
    @TransactionalEventListener(Changed.class)
    final void forgetAnswers() {
        kept.set(new Answers(emptyCache(), 0, Instant.EPOCH));
    }

    /** While storage is out of reach the answers stand: they then open nothing but a page that says what is wrong. */
    private Answers checkedAnswers() {
        Answers before = requireNonNull(kept.get());
        Instant now = clock.instant();
        if (Duration.between(before.checkedAt(), now).abs().compareTo(BETWEEN_CHECKS) < 0) {
            return before;
        }
        try {
            int changes = sql.one(row -> row.number("made"), "select made from browser_changes")
                    .orElseThrow();
            Answers checked = new Answers(changes == before.changes() ? before.players() : emptyCache(), changes, now);
            kept.compareAndSet(before, checked);
            return checked;
        } catch (DataAccessException unreachable) {
            return before;
        }
    }

    private Optional<PlayerId> listedPlayerOf(BrowserId browser) {
        return sql.one(PlayerId::read, "select player_id from browsers where id = ?", browser);
    }

    /** A full disk must not keep a player from being known. */
    private void noteUse(BrowserId browser) {
        Instant now = clock.instant();
        try {
            String update = "update browsers set used_at = ? where id = ? and (used_at is null or used_at <= ?)";
            sql.update(update, now, browser, now.minus(Duration.ofMinutes(1)));
        } catch (DataAccessException unwritable) {
            log.debug("A browser's use was not noted", unwritable);
        }
    }

    private static Cache<BrowserId, PlayerId> emptyCache() {
        return Caffeine.newBuilder()
                .maximumSize(MOST_KEPT)
                .expireAfterWrite(KEPT_FOR)
                .build();
    }
}
