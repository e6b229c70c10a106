package rpsls.match;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;
import rpsls.match.LimitReached.Limit;
import rpsls.player.PlayerId;

/** How many matches one player may start and have open. What they have played is never capped. */
@Component
class Quotas {

    private final int matchesPerMinute;
    private final int unfinishedDuels;
    private final LoadingCache<PlayerId, AtomicInteger> thisMinute;

    Quotas(
            @Value("${rpsls.limits.matches-per-minute}") int matchesPerMinute,
            @Value("${rpsls.limits.unfinished-duels}") int unfinishedDuels,
            Clock clock) {
        this.matchesPerMinute = matchesPerMinute;
        this.unfinishedDuels = unfinishedDuels;
        thisMinute = Caffeine.newBuilder()
                .ticker(() -> TimeUnit.MILLISECONDS.toNanos(clock.millis()))
                .expireAfterWrite(Duration.ofMinutes(1))
                .build(player -> new AtomicInteger());
    }

    void countNewMatch(PlayerId player) {
        if (thisMinute.get(player).incrementAndGet() > matchesPerMinute) {
            throw new LimitReached(Limit.MATCHES_PER_MINUTE, matchesPerMinute);
        }
    }

    void countNewDuel(PlayerId player, int unfinished) {
        if (unfinished >= unfinishedDuels) {
            throw new LimitReached(Limit.UNFINISHED_DUELS, unfinishedDuels);
        }
        countNewMatch(player);
    }
}
