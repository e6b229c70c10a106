package rpsls.duel;

import java.time.Clock;
import java.util.List;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import rpsls.match.MatchChanged;
import rpsls.match.MatchId;
import rpsls.match.StoredMatch;
import rpsls.player.PlayerId;
import rpsls.player.PlayersMerged;
import rpsls.rules.Status;
import rpsls.storage.Row;
import rpsls.storage.Sql;

/**
 * Keeps each player's list of the duels that they may want to hear of, and tells their pages when one changes. A duel is
 * listed until its ending has been seen, and while a rematch is on offer. Its rows change only while it is locked, so a
 * page that has seen the last of it cannot drop it just as an offer arrives.
 */
@Component
class DuelLists {

    private final Sql sql;
    private final DuelTable table;
    private final ApplicationEventPublisher events;
    private final Clock clock;

    DuelLists(Sql sql, DuelTable table, ApplicationEventPublisher events, Clock clock) {
        this.sql = sql;
        this.table = table;
        this.events = events;
        this.clock = clock;
    }

    /** A player's listed duels, newest first. One whose offer has lapsed has no heading, until {@link Lapses} drops it. */
    List<ListedDuel> of(PlayerId player) {
        return sql.list(row -> read(row, player), DuelTable.SELECT + """
                , l.ending_seen from listed_duels l join matches m on m.id = l.match_id
                where l.player_id = ? order by m.created_at desc""", player);
    }

    private ListedDuel read(Row row, PlayerId player) {
        Duel duel = table.read(row);
        return new ListedDuel(duel, duel.stored().seatOf(player).orElseThrow(), row.flag("ending_seen"));
    }

    List<Duel> unfinished(PlayerId player) {
        return of(player).stream()
                .map(ListedDuel::duel)
                .filter(duel -> duel.isUnfinished(clock.instant()))
                .toList();
    }

    /** Lists a duel for a player who takes a seat in it. */
    void add(MatchId id, PlayerId player) {
        insert(id, player, false);
    }

    /** Lists a finished duel again, if the player had seen the last of it. */
    void bringBack(MatchId id, PlayerId player) {
        insert(id, player, true);
    }

    private void insert(MatchId id, PlayerId player, boolean endingSeen) {
        sql.update("""
    insert into listed_duels (player_id, match_id, ending_seen) values (?, ?, ?) on conflict do nothing""", player, id, endingSeen);
    }

    /** Whether the player has ever had a duel with someone, who could therefore offer a rematch at any time. */
    boolean hasFriends(PlayerId player) {
        String query = """
                select 1 from matches where guest_id = ?
                union all select 1 from matches where host_id = ? and opponent is null and guest_id is not null""";
        return sql.exists(query, player, player);
    }

    boolean hasYetToSeeEnding(PlayerId player, MatchId id) {
        return sql.exists(
                "select 1 from listed_duels where player_id = ? and match_id = ? and not ending_seen", player, id);
    }

    /** Sets whether a player has seen how a listed duel ended, or how its offer of a rematch did. */
    void setEndingSeen(PlayerId player, MatchId id, boolean seen) {
        sql.update("update listed_duels set ending_seen = ? where player_id = ? and match_id = ?", seen, player, id);
    }

    @EventListener
    void handOver(PlayersMerged merged) {
        of(merged.from()).forEach(listed -> announce(listed.duel().stored()));
        String insert = """
                insert into listed_duels (player_id, match_id, ending_seen)
                select ?, match_id, ending_seen from listed_duels where player_id = ? on conflict do nothing""";
        sql.update(insert, merged.into(), merged.from());
        events.publishEvent(DuelChange.ofAnyFor(merged.into()));
    }

    @EventListener
    void follow(MatchChanged changed) {
        StoredMatch duel = changed.match();
        if (duel.mode().equals(Duel.MODE)) {

            if (duel.status() != Status.PLAYING) {
                dropIfTold(duel.id());
            }
            announce(duel);
        }
    }

    private void dropIfTold(MatchId id) {
        sql.update("""
    delete from listed_duels where match_id = ? and exists (
        select 1 from matches m
        where m.id = match_id and (m.status = 'CANCELLED' or (ending_seen and m.rematch_offer is null)))""", id);
    }

    /** Tells the pages that show a duel, and those of its players, once this transaction has committed. */
    private void announce(StoredMatch duel) {
        events.publishEvent(DuelChange.of(duel.id()));
        duel.players().map(DuelChange::ofAnyFor).forEach(events::publishEvent);
    }
}
