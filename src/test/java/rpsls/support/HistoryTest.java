package rpsls.support;

import java.util.List;
import org.springframework.beans.factory.annotation.Autowired;
import rpsls.match.MatchId;
import rpsls.opponent.OpponentKind;
import rpsls.player.Name;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.rules.Format;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/** The base of tests that need a player with a past. */
public abstract class HistoryTest extends ViewTest {

    @Autowired
    protected Players players;

    protected final PlayerId friend = newPlayer();

    /** Plays a solo match in which the computer always throws rock. */
    protected MatchId playSolo(OpponentKind opponent, Format format, Variant variant, List<Weapon> throwsInOrder) {
        MatchId id = soloDriver.start(player, opponent, format, variant);
        for (int i = 0; i < throwsInOrder.size(); i++) {
            soloDriver.play(player, id, i + 1, throwsInOrder.get(i));
        }
        return id;
    }

    protected MatchId playSolo(Format format, List<Weapon> throwsInOrder) {
        return playSolo(OpponentKind.RANDOM, format, Variant.LIZARD_SPOCK, throwsInOrder);
    }

    protected MatchId playEndless(List<Weapon> throwsInOrder) {
        return playSolo(Format.ENDLESS, throwsInOrder);
    }

    /** The friend hosts, so that the player has the guest's seat. */
    protected MatchId startDuel(String friendsName) {
        players.setName(friend, Name.of(friendsName));
        return duelDriver.start(friend, player);
    }

    protected void playDuel(MatchId id, int round, Weapon yours, Weapon theirs) {
        duelDriver.play(player, id, round, yours);
        duelDriver.play(friend, id, round, theirs);
    }
}
