package rpsls.duel;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import rpsls.match.MatchId;
import rpsls.match.Matches;
import rpsls.match.StoredMatch;
import rpsls.player.PlayerId;
import rpsls.player.PlayersMerged;

/** Keeps each player's list of the duels that they may want to hear of, and tells their pages when one changes. */
@Component
class DuelLists {

    private final JdbcClient jdbc;
    private final Matches matches;
    private final ApplicationEventPublisher events;
    private final Clock clock;

    DuelLists(JdbcClient jdbc, Matches matches, ApplicationEventPublisher events, Clock clock) {
        this.jdbc = jdbc;
        this.matches = matches;
        this.events = events;
        this.clock = clock;
    }

    /** Newest first. It holds some that have no standing any more, until they are dropped. */
    List<ListedDuel> of(PlayerId player) {
        Instant now = clock.instant();
        return jdbc.sql(DuelTable.SELECT + """
        , l.ending_seen from listed_duels l join matches m on m.id = l.match_id
        where l.player_id = ? order by m.created_at desc""")
                .param(player.hash())
                .query((row, index) -> {
                    Duel duel = DuelTable.read(row).seenBy(player, now);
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

    /** Lists a duel that has an ending still to come, for whoever is seated. */
    void add(MatchId id) {
        add(id, "false", "update set ending_seen = false");
    }

    /** Lists a finished duel again, for those who had seen the last of it. */
    void bringBack(MatchId id) {
        add(id, "true", "nothing");
    }

    private void add(MatchId id, String endingSeen, String ifListed) {
        jdbc.sql("""
        insert into listed_duels (player_id, match_id, ending_seen)
        select p.id, m.id, %s from matches m join players p on p.id in (m.host_id, m.guest_id) where m.id = ?
        on conflict (player_id, match_id) do %s""".formatted(endingSeen, ifListed)).param(id.text()).update();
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
        events.publishEvent(new DuelListChanged(player));
    }

    void drop(PlayerId player, MatchId id) {
        jdbc.sql("delete from listed_duels where player_id = ? and match_id = ?")
                .params(player.hash(), id.text())
                .update();
    }

    void merge(PlayersMerged merged) {
        jdbc.sql("""
        insert into listed_duels (player_id, match_id, ending_seen)
        select ?, match_id, ending_seen from listed_duels where player_id = ? on conflict do nothing""").params(merged.into().hash(), merged.from().hash()).update();
        events.publishEvent(new DuelListChanged(merged.into()));
    }

    /** Tells the pages that show a duel, and those of its players, once this transaction has committed. */
    void announce(StoredMatch duel) {
        matches.announce(duel.id());
        Stream.of(duel.host(), duel.guest())
                .filter(Objects::nonNull)
                .map(DuelListChanged::new)
                .forEach(events::publishEvent);
    }
}
