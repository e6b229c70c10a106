package rpsls.match;

import java.time.Clock;
import org.springframework.stereotype.Component;
import rpsls.Settings;
import rpsls.limits.LimitReached;
import rpsls.limits.PerMinuteLimit;
import rpsls.player.PlayerId;

/** How many matches one player may start. What they have played is never capped. */
@Component
public class MatchQuota {

    private final int most;
    private final PerMinuteLimit limit;

    MatchQuota(Settings settings, Clock clock) {
        most = settings.limits().matchesPerMinute();
        limit = new PerMinuteLimit(most, clock);
    }

    public void countNewMatch(PlayerId player) {
        if (!limit.allows(player)) {
            throw new LimitReached("matches-per-minute", most);
        }
    }
}
