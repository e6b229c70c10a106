package rpsls.match;

import java.util.Set;
import rpsls.player.PlayerId;

/** A way to play that tells a player of some results in its own time. Until then, no other page gives them away. */
public interface UntoldResults {
    Set<MatchId> untoldTo(PlayerId player);
}
