package rpsls.devices;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import rpsls.match.Matches;
import rpsls.player.BrowserId;
import rpsls.player.Browsers;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.player.PlayersMerged;
import rpsls.storage.Sql;
import rpsls.storage.Sweep;

/**
 * Links browsers to a player, and signs them out. Each act is for whoever the browser is once that player is locked, so
 * a browser that has just been signed out cannot let itself in again.
 */
@Service
@Transactional
class Devices implements Sweep {

    static final Duration LINK_LIFETIME = Duration.ofMinutes(10);

    private final Sql sql;
    private final Players players;
    private final Browsers browsers;
    private final Matches matches;
    private final ApplicationEventPublisher events;
    private final Clock clock;
    private final RandomGenerator random;

    Devices(
            Sql sql,
            Players players,
            Browsers browsers,
            Matches matches,
            ApplicationEventPublisher events,
            Clock clock,
            RandomGenerator random) {
        this.sql = sql;
        this.players = players;
        this.browsers = browsers;
        this.matches = matches;
        this.events = events;
        this.clock = clock;
        this.random = random;
    }

    /** Makes the token of a device link, which takes the place of the player's last. */
    LinkToken newToken(BrowserId browser) {
        LinkToken token = LinkToken.fresh(random);
        PlayerId player = lockPlayerOf(browser);
        browsers.list(player);
        drop("device_links", player);
        String insert = "insert into device_links (player_id, token_hash, expires_at) values (?, ?, ?)";
        sql.update(insert, player, token.hash(), clock.instant().plus(LINK_LIFETIME));
        return token;
    }

    /** Makes the token of a recovery link, which takes the place of any that the player had. */
    LinkToken newRecoveryToken(BrowserId browser) {
        LinkToken token = LinkToken.fresh(random);
        PlayerId player = lockPlayerOf(browser);
        browsers.list(player);
        players.keep(player);
        drop("recovery_links", player);
        sql.update("insert into recovery_links (token_hash, player_id) values (?, ?)", token.hash(), player);
        return token;
    }

    boolean hasRecoveryLink(PlayerId player) {
        return sql.exists("select 1 from recovery_links where player_id = ?", player);
    }

    /** True the first time that it is asked of a player, unless they have a recovery link already. */
    boolean noteRecoveryOffered(PlayerId player) {
        return sql.update("update players set recovery_offered = 1 where id = ? and recovery_offered = 0", player) > 0
                && !hasRecoveryLink(player);
    }

    /** Whose link of either kind this is, while it can be used. */
    Optional<PlayerId> owner(LinkToken token) {
        String hash = token.hash();
        return sql.one(PlayerId::read, """
                select player_id from device_links where token_hash = ? and expires_at > ?
                union select player_id from recovery_links where token_hash = ?""", hash, clock.instant(), hash);
    }

    /** Makes a browser's player, with all their browsers and all that they have played, part of a link's owner. That uses a device link up. */
    boolean accept(LinkToken token, BrowserId browser) {
        PlayerId joining = browsers.playerOf(browser);
        PlayerId owner = owner(token).filter(other -> !other.equals(joining)).orElse(null);
        if (owner == null) {
            return false;
        }
        players.enrolAll(Stream.of(owner, joining));
        if (!owner(token).equals(Optional.of(owner))
                || !browsers.playerOf(browser).equals(joining)) {
            return false; // The link or the browser changed hands while this waited for the two players' locks.
        }
        sql.update("delete from device_links where token_hash = ?", token.hash());
        sql.update("update recovery_links set player_id = ? where player_id = ?", owner, joining);
        PlayersMerged merged = new PlayersMerged(joining, owner);
        events.publishEvent(merged);
        matches.reseat(joining, owner);
        players.merge(merged);
        return true;
    }

    void signOutOthers(BrowserId kept) {
        PlayerId player = lockPlayerOf(kept);
        drop("device_links", player);
        drop("recovery_links", player);
        browsers.signOutOthers(player, kept);
    }

    @Override
    public List<String> due(Instant now) {
        return sql.list(row -> row.text("player_id"), "select player_id from device_links where expires_at < ?", now);
    }

    @Override
    public void clear(String player, Instant now) {
        sql.update("delete from device_links where player_id = ? and expires_at < ?", player, now);
    }

    private PlayerId lockPlayerOf(BrowserId browser) {
        PlayerId player = browsers.playerOf(browser);
        players.enrol(player);
        return browsers.playerOf(browser).equals(player) ? player : lockPlayerOf(browser);
    }

    private void drop(String links, PlayerId player) {
        sql.update("delete from " + links + " where player_id = ?", player);
    }
}
