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
    private final int mostUnfinished;

    DuelLimit(DuelLists lists, MatchQuota quota, Settings settings) {
        this.lists = lists;
        this.quota = quota;
        mostUnfinished = settings.limits().unfinishedDuels();
    }

    void countNewDuel(PlayerId player) {
        if (lists.unfinished(player).size() >= mostUnfinished) {
            throw new LimitReached("unfinished-duels", mostUnfinished);
        }
        quota.countNewMatch(player);
    }
}
