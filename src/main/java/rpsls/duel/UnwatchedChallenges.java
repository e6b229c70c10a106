package rpsls.duel;

import static java.util.stream.Collectors.toSet;

import java.util.Set;
import org.springframework.stereotype.Component;
import rpsls.match.MatchId;
import rpsls.match.UntoldResults;
import rpsls.player.PlayerId;

/** The sender of a challenge is to learn how it went by watching it. */
@Component
class UnwatchedChallenges implements UntoldResults {
    private final DuelLists lists;

    UnwatchedChallenges(DuelLists lists) {
        this.lists = lists;
    }

    @Override
    public Set<MatchId> untoldTo(PlayerId player) {
        return lists.of(player).stream()
                .filter(ListedDuel::isUnwatchedChallenge)
                .map(listed -> listed.duel().id())
                .collect(toSet());
    }
}
