package rpsls.duel;

import org.springframework.stereotype.Component;
import rpsls.Settings;
import rpsls.limits.LimitReached;
import rpsls.match.MatchQuota;
import rpsls.player.PlayerId;

/** How many duels a player may start, and may have unfinished. */
@Component
record DuelLimit(DuelLists lists, MatchQuota quota, Settings settings) {
    void countNewDuel(PlayerId player) {
        int most = settings.limits().unfinishedDuels();
        if (lists.unfinished(player).size() >= most) {
            throw new LimitReached("unfinished-duels", most);
        }
        quota.countNewMatch(player);
    }
}
