package rpsls.duel;

import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import rpsls.match.MatchChanged;
import rpsls.match.MatchId;
import rpsls.match.StoredMatch;
import rpsls.player.PlayerId;
import rpsls.player.PlayersMerged;

/** Keeps each player's list of the duels that they may want to hear of, and tells their pages when one changes. */
@Component
record DuelLists(JdbcClient jdbc, ApplicationEventPublisher events, Clock clock) {
    /** Newest first. It holds some of which there is nothing more to tell, until they are dropped. */
    List<ListedDuel> of(PlayerId player) {
        return jdbc.sql(DuelTable.SELECT + """
        , l.ending_seen from listed_duels l join matches m on m.id = l.match_id
        where l.player_id = ? order by m.created_at desc""")
                .param(player.hash())
                .query((row, index) -> {
                    Duel duel = DuelTable.read(row);
                    return new ListedDuel(
                            duel, duel.stored().seatOf(player).orElseThrow(), row.getBoolean("ending_seen"));
                })
                .list();
    }

    List<Duel> unfinished(PlayerId player) {
        return of(player).stream()
                .map(ListedDuel::duel)
                .filter(duel -> duel.isUnfinished(clock.instant()))
                .toList();
    }

    /** Lists a finished duel again, for those who had seen the last of it. */
    void bringBack(MatchId id) {
        add(id, true);
    }

    private void add(MatchId id, boolean endingSeen) {
        jdbc.sql("""
        insert into listed_duels (player_id, match_id, ending_seen)
        select p.id, m.id, ? from matches m join players p on p.id in (m.host_id, m.guest_id) where m.id = ?
        on conflict do nothing""").params(endingSeen, id.text()).update();
    }

    /** Whether the player has ever had a duel with someone, who could therefore offer a rematch at any time. */
    boolean hasFriends(PlayerId player) {
        return jdbc.sql("""
        select exists (select 1 from matches where guest_id = :player)
            or exists (select 1 from matches where host_id = :player and opponent is null and guest_id is not null)""").param("player", player.hash()).query(Boolean.class).single();
    }

    boolean hasYetToSeeEnding(PlayerId player, MatchId id) {
        return jdbc.sql(
                        "select exists (select 1 from listed_duels where player_id = ? and match_id = ? and not ending_seen)")
                .params(player.hash(), id.text())
                .query(Boolean.class)
                .single();
    }

    void markEndingSeen(PlayerId player, MatchId id) {
        jdbc.sql("update listed_duels set ending_seen = true where player_id = ? and match_id = ?")
                .params(player.hash(), id.text())
                .update();
        events.publishEvent(DuelChange.ofAnyFor(player));
    }

    void drop(PlayerId player, MatchId id) {
        jdbc.sql("delete from listed_duels where player_id = ? and match_id = ?")
                .params(player.hash(), id.text())
                .update();
    }

    @EventListener
    void handOver(PlayersMerged merged) {
        of(merged.from()).forEach(listed -> announce(listed.duel().stored()));
        jdbc.sql("""
        insert into listed_duels (player_id, match_id, ending_seen)
        select ?, match_id, ending_seen from listed_duels where player_id = ? on conflict do nothing""").params(merged.into().hash(), merged.from().hash()).update();
        events.publishEvent(DuelChange.ofAnyFor(merged.into()));
    }

    /** A duel is listed for each player from when they take their seat. */
    @EventListener
    void follow(MatchChanged changed) {
        StoredMatch duel = changed.match();
        if (duel.mode().equals(Duel.MODE)) {
            if (duel.rounds() == 0 && !duel.status().isOver()) {
                add(duel.id(), false);
            }
            announce(duel);
        }
    }

    /** Tells the pages that show a duel, and those of its players, once this transaction has committed. */
    private void announce(StoredMatch duel) {
        events.publishEvent(DuelChange.of(duel.id()));
        Stream.of(duel.host(), duel.guest())
                .filter(Objects::nonNull)
                .map(DuelChange::ofAnyFor)
                .forEach(events::publishEvent);
    }
}
