package rpsls.solo;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import rpsls.match.StoredRound;
import rpsls.opponent.Crowd;
import rpsls.rules.Round;
import rpsls.rules.Variant;

/**
 * The crowd that the Mind Reader starts from, for each variant. It is rebuilt in the background from the stored rounds
 * of the latest newcomers, so its cost does not grow with the database, and someone who is forgotten leaves it.
 */
@Component
class Crowds {

    static final int PLAYERS = 2000;

    private final JdbcClient jdbc;
    private final Map<Variant, Crowd> crowds = new ConcurrentHashMap<>();

    Crowds(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    Crowd of(Variant variant) {
        return crowds.computeIfAbsent(variant, Crowd::new);
    }

    @Scheduled(initialDelay = 5, fixedDelay = 300, timeUnit = TimeUnit.SECONDS)
    synchronized void rebuild() {
        for (Variant variant : Variant.values()) {
            Crowd crowd = new Crowd(variant);
            jdbc.sql("select player_id from newcomers where variant = ? order by started_at desc limit ?")
                    .params(variant.name(), PLAYERS)
                    .query(String.class)
                    .list()
                    .forEach(player -> crowd.learn(firstRounds(player, variant)));
            crowds.put(variant, crowd);
        }
    }

    /** A small query for each player, so that no throw waits long for SQLite's one connection. */
    private List<Round> firstRounds(String player, Variant variant) {
        return jdbc.sql("""
                select r.* from (
                    select id, created_at from matches
                    where host_id = :player and variant = :variant and mode = 'SOLO' and opponent is not null and rounds > 0
                    order by created_at limit :count) m
                join rounds r on r.match_id = m.id and r.number <= :count
                order by m.created_at, r.number limit :count""")
                .param("player", player)
                .param("variant", variant.name())
                .param("count", Crowd.ROUNDS)
                .query((row, index) -> StoredRound.read(row).round())
                .list();
    }
}
