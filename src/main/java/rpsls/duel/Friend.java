package rpsls.duel;

import java.util.Optional;
import rpsls.match.MatchId;
import rpsls.player.Name;
import rpsls.rules.Score;

/** Someone whom a player has duelled. The tally of matches has the player in the host's seat, whichever seat they had. */
record Friend(Optional<Name> name, Score tally, MatchId latestDuel) {}
