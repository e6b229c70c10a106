package rpsls.privacy;

import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import rpsls.player.PlayerForgotten;
import rpsls.player.PlayerId;
import rpsls.player.Players;

/** Removes a player. A friend keeps the matches that they shared, with an empty seat where the player was. */
@Service
@Transactional
class Erasure {

    private final JdbcClient jdbc;
    private final Players players;
    private final ApplicationEventPublisher events;

    Erasure(JdbcClient jdbc, Players players, ApplicationEventPublisher events) {
        this.jdbc = jdbc;
        this.players = players;
        this.events = events;
    }

    void forget(PlayerId player) {
        players.enrol(player);
        events.publishEvent(new PlayerForgotten(player));
        about(player, "delete from matches where host_id = :player and (guest_id is null or guest_id = :player)")
                .update();
        about(player, "delete from matches where guest_id = :player and host_id is null")
                .update();
        players.delete(player);
    }

    /** Forgets a visitor whose day is up, unless they have thrown. */
    void review(PlayerId player) {
        if (!players.lockIfDue(player)) {
            return;
        }
        // Their matches are locked first, so that a first throw cannot slip in between the look and the delete.
        about(
                        player,
                        "update matches set version = version + 1 where (host_id = :player or guest_id = :player) and rounds = 0")
                .update();
        boolean hasThrown = about(player, """
                select exists (select 1 from matches where host_id = :player and (rounds > 0 or pending_seat = 'HOST'))
                    or exists (select 1 from matches where guest_id = :player and (rounds > 0 or pending_seat = 'GUEST'))""").query(Boolean.class).single();
        if (hasThrown) {
            players.keep(player);
        } else {
            forget(player);
        }
    }

    private JdbcClient.StatementSpec about(PlayerId player, String sql) {
        return jdbc.sql(sql).param("player", player.hash());
    }
}
