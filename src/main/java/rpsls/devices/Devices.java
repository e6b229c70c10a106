package rpsls.devices;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import rpsls.match.Matches;
import rpsls.player.BrowserId;
import rpsls.player.Browsers;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.player.PlayersMerged;
import rpsls.player.Tokens;
import rpsls.rules.Sha256;
import rpsls.storage.Columns;
import rpsls.storage.Sweep;

/** Links browsers to a player, and signs them out. */
@Service
@Transactional
class Devices implements Sweep {

    static final Duration LINK_LIFETIME = Duration.ofMinutes(10);
    private static final int TOKEN_LENGTH = 26;

    private final JdbcClient jdbc;
    private final Players players;
    private final Browsers browsers;
    private final Matches matches;
    private final ApplicationEventPublisher events;
    private final Clock clock;
    private final RandomGenerator random;

    Devices(
            JdbcClient jdbc,
            Players players,
            Browsers browsers,
            Matches matches,
            ApplicationEventPublisher events,
            Clock clock,
            RandomGenerator random) {
        this.jdbc = jdbc;
        this.players = players;
        this.browsers = browsers;
        this.matches = matches;
        this.events = events;
        this.clock = clock;
        this.random = random;
    }

    /** Makes the token of a link, which takes the place of the player's last. Only its hash is stored. */
    String newToken(PlayerId player) {
        String token = Tokens.draw(random, TOKEN_LENGTH);
        players.enrol(player);
        drop("device_links", player);
        jdbc.sql("insert into device_links (player_id, token_hash, expires_at) values (?, ?, ?)")
                .params(
                        player.hash(),
                        Sha256.hex(token),
                        Columns.micros(clock.instant().plus(LINK_LIFETIME)))
                .update();
        return token;
    }

    /** Makes the token of a recovery link, which takes the place of any that the player had. */
    String newRecoveryToken(PlayerId player) {
        String token = Tokens.draw(random, TOKEN_LENGTH);
        players.enrol(player);
        players.keep(player);
        drop("recovery_links", player);
        jdbc.sql("insert into recovery_links (token_hash, player_id) values (?, ?)")
                .params(Sha256.hex(token), player.hash())
                .update();
        return token;
    }

    boolean hasRecoveryLink(PlayerId player) {
        return jdbc.sql("select exists (select 1 from recovery_links where player_id = ?)")
                .param(player.hash())
                .query(Boolean.class)
                .single();
    }

    /** True the first time that it is asked of a player, unless they have a recovery link already. */
    boolean noteRecoveryOffered(PlayerId player) {
        return jdbc.sql("update players set recovery_offered = 1 where id = ? and recovery_offered = 0")
                                .param(player.hash())
                                .update()
                        > 0
                && !hasRecoveryLink(player);
    }

    /** Whose link of either kind this is, while it can be used. */
    Optional<PlayerId> owner(String token) {
        return jdbc.sql("""
                select player_id from device_links where token_hash = :hash and expires_at > :now
                union select player_id from recovery_links where token_hash = :hash""")
                .param("hash", Sha256.hex(token))
                .param("now", Columns.micros(clock.instant()))
                .query((row, index) -> new PlayerId(row.getString("player_id")))
                .optional();
    }

    /** Makes a player, with all their browsers and all that they have played, part of a link's owner. That uses a device link up. */
    boolean accept(String token, PlayerId joining) {
        PlayerId owner = owner(token).filter(other -> !other.equals(joining)).orElse(null);
        if (owner == null) {
            return false;
        }
        players.enrolAll(Stream.of(owner, joining));
        if (!owner(token).equals(Optional.of(owner))) {
            return false; // It was used or revoked while this waited for the two players' locks.
        }
        jdbc.sql("delete from device_links where token_hash = ?")
                .param(Sha256.hex(token))
                .update();
        jdbc.sql("update recovery_links set player_id = ? where player_id = ?")
                .params(owner.hash(), joining.hash())
                .update();
        PlayersMerged merged = new PlayersMerged(joining, owner);
        events.publishEvent(merged);
        matches.reseat(joining, owner);
        players.merge(merged);
        return true;
    }

    int otherBrowsers(PlayerId player) {
        return browsers.count(player) - 1;
    }

    void signOutOthers(PlayerId player, BrowserId kept) {
        players.enrol(player);
        drop("device_links", player);
        drop("recovery_links", player);
        browsers.signOutOthers(player, kept);
    }

    @Override
    public int deleteSome(Instant now) {
        return jdbc.sql("delete from device_links where expires_at < ?")
                .param(Columns.micros(now))
                .update();
    }

    private void drop(String links, PlayerId player) {
        jdbc.sql("delete from " + links + " where player_id = ?")
                .param(player.hash())
                .update();
    }
}
