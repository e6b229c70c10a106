package rpsls.solo;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import rpsls.match.StoredRound;
import rpsls.opponent.Crowd;
import rpsls.player.PlayerId;
import rpsls.rules.Variant;

/**
 * The crowd that the Mind Reader starts from, for each variant. It is rebuilt in the background from the stored rounds
 * of the latest newcomers, so its cost does not grow with the database, and someone who is forgotten leaves it.
 */
@Component
class Crowds {

    static final int PLAYERS = 2000;

    private static final Logger log = LoggerFactory.getLogger(Crowds.class);

    private final SoloTable table;
    private final Map<Variant, Crowd> crowds = new ConcurrentHashMap<>();

    Crowds(SoloTable table) {
        this.table = table;
    }

    Crowd of(Variant variant) {
        return crowds.computeIfAbsent(variant, Crowd::new);
    }

    @Scheduled(initialDelay = 5, fixedDelay = 300, timeUnit = TimeUnit.SECONDS)
    synchronized void rebuild() {
        for (Variant variant : Variant.values()) {
            Crowd crowd = new Crowd(variant);
            // A small query for each player, so that no throw waits long for SQLite's one connection.
            for (PlayerId player : table.newcomers(variant, PLAYERS)) {
                teach(crowd, player, variant);
            }
            crowds.put(variant, crowd);
        }
    }

    private void teach(Crowd crowd, PlayerId player, Variant variant) {
        try {
            List<StoredRound> first = table.firstRounds(player, variant, Crowd.ROUNDS);
            crowd.learn(first.stream().map(StoredRound::round).toList());
        } catch (DataAccessException outage) {
            throw outage; // The last crowd stays, which is better than part of a new one.
        } catch (RuntimeException damage) {
            log.error("The crowd goes without the rounds of player {}", player.text(), damage);
        }
    }
}
