package rpsls.privacy;

import java.util.List;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import rpsls.player.Membership;
import rpsls.player.PlayerForgotten;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.storage.Sql;

/** Removes a player. A friend keeps the matches that they shared, with an empty seat where the player was. */
@Service
@Transactional
class Erasure {

    /** About so many rounds go in one transaction, which is short enough for nobody's throw to wait noticeably. */
    static final int BATCH = 1000;

    private final Sql sql;
    private final Players players;
    private final List<Membership> memberships;
    private final ApplicationEventPublisher events;

    Erasure(Sql sql, Players players, List<Membership> memberships, ApplicationEventPublisher events) {
        this.sql = sql;
        this.players = players;
        this.memberships = memberships;
        this.events = events;
    }

    /** Deletes a batch of what the player has played alone, and returns whether there was any. */
    boolean deleteSomeRounds(PlayerId player) {
        record Own(String id, int first, int last) {}
        players.enrol(player);
        List<Own> matches = sql.list(
                row -> new Own(
                        row.text("id"),
                        row.optionalNumber("first_left").orElse(row.number("rounds")),
                        row.number("rounds")),
                """
                select id, rounds, (select min(number) from rounds where match_id = matches.id) as first_left
                from matches where host_id = ? and opponent is not null and rounds > 0 limit 100""",
                player);
        int room = BATCH;
        for (Own match : matches) {
            if (match.last - match.first >= room) {
                sql.update("delete from rounds where match_id = ? and number < ?", match.id, match.first + room);
                break;
            }
            sql.update("delete from matches where id = ?", match.id);
            room -= match.last - match.first + 1;
        }
        return !matches.isEmpty();
    }

    void forget(PlayerId player) {
        players.enrol(player);
        events.publishEvent(new PlayerForgotten(player));
        sql.update("delete from matches where host_id = ? and (guest_id is null or guest_id = host_id)", player);
        sql.update("delete from matches where guest_id = ? and host_id is null", player);
        players.delete(player);
    }

    /** Forgets a visitor whose day is up, unless they have thrown or still belong somewhere. */
    void review(PlayerId player) {
        if (!players.lockIfDue(player)) {
            return;
        }
        // Their matches are locked first, so that a first throw cannot slip in between the look and the delete.
        String lock = "update matches set version = version + 1 where (host_id = ? or guest_id = ?) and rounds = 0";
        sql.update(lock, player, player);
        String query = """
                select 1 from matches where host_id = ? and (rounds > 0 or pending_seat = 'HOST')
                union all select 1 from matches where guest_id = ? and (rounds > 0 or pending_seat = 'GUEST')""";
        boolean hasThrown = sql.exists(query, player, player);
        if (hasThrown) {
            players.keep(player);
        } else if (memberships.stream().anyMatch(membership -> membership.includes(player))) {
            players.enrol(player); // Enrolling again gives them another day.
        } else {
            forget(player);
        }
    }
}
