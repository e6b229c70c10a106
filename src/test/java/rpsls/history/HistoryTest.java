package rpsls.history;

import static rpsls.rules.Weapon.ROCK;

import java.util.List;
import org.springframework.beans.factory.annotation.Autowired;
import rpsls.match.Duels;
import rpsls.match.SoloMatches;
import rpsls.match.SoloSettings;
import rpsls.match.Throw;
import rpsls.opponent.Choice;
import rpsls.player.Name;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.rules.Format;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;
import rpsls.ui.ViewTest;

/** The base of tests that need a player with a past. */
abstract class HistoryTest extends ViewTest {

    @Autowired
    SoloMatches solo;

    @Autowired
    Duels duels;

    @Autowired
    Players players;

    final PlayerId friend = newPlayer();

    /** Plays a solo match in which the computer always throws rock. */
    String playSolo(SoloSettings settings, List<Weapon> throwsInOrder) {
        String id = solo.start(player, solo.current(player).orElse(null), settings, null, new Choice(ROCK))
                .orElseThrow()
                .id();
        for (int i = 0; i < throwsInOrder.size(); i++) {
            solo.play(player, new Throw(id, i + 1, throwsInOrder.get(i)), round -> new Choice(ROCK));
        }
        return id;
    }

    String playEndless(List<Weapon> throwsInOrder) {
        return playSolo(SoloSettings.DEFAULT.with(Format.ENDLESS), throwsInOrder);
    }

    /** The friend hosts, so that the player has the guest's seat. */
    String startDuel(String friendsName) {
        players.setName(friend, Name.of(friendsName));
        String id = duels.invite(friend, Variant.LIZARD_SPOCK, Format.ENDLESS);
        duels.join(player, id);
        return id;
    }

    void playDuel(String id, int round, Weapon yours, Weapon theirs) {
        duels.play(player, new Throw(id, round, yours));
        duels.play(friend, new Throw(id, round, theirs));
    }
}
