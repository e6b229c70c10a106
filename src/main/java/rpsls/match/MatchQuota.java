package rpsls.match;

import java.time.Clock;
import org.springframework.stereotype.Component;
import rpsls.Settings;
import rpsls.limits.Network;
import rpsls.limits.RateLimit;
import rpsls.player.PlayerId;

/**
 * How many matches, invites and rooms one player, and one network, may start. What they have played is never capped.
 */
@Component
public class MatchQuota {
    private final RateLimit perPlayer;
    private final RateLimit perAddress;

    MatchQuota(Settings settings, Clock clock) {
        perPlayer = RateLimit.perMinute("matches-per-minute", settings.limits().matchesPerMinute(), clock);
        perAddress =
                RateLimit.perMinute("matches-per-address", settings.limits().matchesPerAddress(), clock);
    }

    public void countNewMatch(PlayerId player) {
        perPlayer.count(player);
        Network.current().ifPresent(perAddress::count);
    }
}
