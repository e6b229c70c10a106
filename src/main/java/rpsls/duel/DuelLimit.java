package rpsls.duel;

import org.springframework.stereotype.Component;
import rpsls.Settings;
import rpsls.limits.LimitReached;
import rpsls.match.MatchQuota;
import rpsls.player.PlayerId;

/** How many duels a player may start, and may have unfinished. */
@Component
class DuelLimit {

    private final DuelLists lists;
    private final MatchQuota quota;
    private final Settings settings;

    DuelLimit(DuelLists lists, MatchQuota quota, Settings settings) {
        this.lists = lists;
        this.quota = quota;
        this.settings = settings;
    }

    void countNewDuel(PlayerId player) {
        int most = settings.limits().unfinishedDuels();
        if (lists.unfinished(player).size() >= most) {
            throw new LimitReached("unfinished-duels", most);
        }
        quota.countNewMatch(player);
    }
}
