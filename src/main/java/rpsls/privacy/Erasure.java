package rpsls.privacy;

import java.util.List;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import rpsls.player.Membership;
import rpsls.player.PlayerForgotten;
import rpsls.player.PlayerId;
import rpsls.player.Players;

/** Removes a player. A friend keeps the matches that they shared, with an empty seat where the player was. */
@Service
@Transactional
class Erasure {

    /** About so many rounds go in one transaction, which is short enough for nobody's throw to wait noticeably. */
    static final int BATCH = 1000;

    private final JdbcClient jdbc;
    private final Players players;
    private final List<Membership> memberships;
    private final ApplicationEventPublisher events;

    Erasure(JdbcClient jdbc, Players players, List<Membership> memberships, ApplicationEventPublisher events) {
        this.jdbc = jdbc;
        this.players = players;
        this.memberships = memberships;
        this.events = events;
    }

    /** Deletes a batch of what the player has played alone, and returns whether there was any. */
    boolean deleteSomeRounds(PlayerId player) {
        record Own(String id, int first, int last) {}
        players.enrol(player);
        List<Own> matches = about(player, """
            select id, rounds, (select min(number) from rounds where match_id = matches.id) as first_left
            from matches where host_id = :player and opponent is not null and rounds > 0 limit 100""")
                .query((row, index) -> new Own(row.getString("id"), row.getInt("first_left"), row.getInt("rounds")))
                .list();
        int room = BATCH;
        for (Own match : matches) {
            if (match.last - match.first >= room) {
                jdbc.sql("delete from rounds where match_id = ? and number < ?")
                        .params(match.id, match.first + room)
                        .update();
                break;
            }
            jdbc.sql("delete from matches where id = ?").param(match.id).update();
            room -= match.last - match.first + 1;
        }
        return !matches.isEmpty();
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

    /** Forgets a visitor whose day is up, unless they have thrown or still belong somewhere. */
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
        } else if (memberships.stream().anyMatch(membership -> membership.includes(player))) {
            players.enrol(player); // Which gives them another day.
        } else {
            forget(player);
        }
    }

    private JdbcClient.StatementSpec about(PlayerId player, String sql) {
        return jdbc.sql(sql).param("player", player.hash());
    }
}
