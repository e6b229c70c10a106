package rpsls.duel;

import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import rpsls.match.MatchChanged;
import rpsls.match.MatchId;
import rpsls.match.StoredMatch;
import rpsls.player.PlayerId;
import rpsls.player.PlayersMerged;
import rpsls.storage.Sql;

/** Keeps each player's list of the duels that they may want to hear of, and tells their pages when one changes. */
@Component
record DuelLists(Sql sql, ApplicationEventPublisher events, Clock clock) {
    /** Newest first. It holds some of which there is nothing more to tell, until they are dropped. */
    List<ListedDuel> of(PlayerId player) {
        return sql.list(row -> ListedDuel.read(row, player), DuelTable.SELECT + """
                , l.ending_seen from listed_duels l join matches m on m.id = l.match_id
                where l.player_id = ? order by m.created_at desc""", player);
    }

    /** Those with nothing more to tell are dropped as they are met, which keeps the list short. */
    List<ListedDuel> withNews(PlayerId player, Instant now) {
        List<ListedDuel> kept = new ArrayList<>();
        for (ListedDuel listed : of(player)) {
            if (listed.heading(now).isPresent()) {
                kept.add(listed);
            } else {
                sql.update(
                        "delete from listed_duels where player_id = ? and match_id = ?",
                        player,
                        listed.duel().id());
            }
        }
        return kept;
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
        sql.update("""
                insert into listed_duels (player_id, match_id, ending_seen)
                select p.id, m.id, ? from matches m join players p on p.id in (m.host_id, m.guest_id) where m.id = ?
                on conflict do nothing""", endingSeen, id);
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

    void markEndingSeen(PlayerId player, MatchId id) {
        sql.update("update listed_duels set ending_seen = true where player_id = ? and match_id = ?", player, id);
        events.publishEvent(DuelChange.ofAnyFor(player));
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
