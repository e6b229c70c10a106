package rpsls.room.game;

import java.util.List;
import java.util.Random;
import java.util.Set;
import rpsls.rules.Result;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/** Sets games up and plays them, for tests. Entrants are numbered from 1. */
final class Games {

    private Games() {}

    static RoomGame lobby(Goal goal, Variant variant, int players) {
        RoomGame game = new RoomGame(Scoreboard.empty(new Setup(goal, variant, 5, true)));
        for (int number = 1; number <= players; number++) {
            game = accepted(game.join(number));
        }
        return game;
    }

    static RoomGame started(RoomGame lobby) {
        return accepted(lobby.start(Set.of(), new Random(1)));
    }

    /** Plays one round, in which the throwers take the weapons in the order of joining. */
    static RoomGame round(RoomGame game, Weapon... weapons) {
        List<Integer> throwers = game.scoreboard().throwers().stream().sorted().toList();
        RoomGame next = game;
        for (int index = 0; index < weapons.length; index++) {
            next = accepted(next.play(throwers.get(index), weapons[index]));
        }
        return next;
    }

    static Scoreboard playedAtRandom(RoomGame lobby, Random random) {
        RoomGame game = accepted(lobby.start(Set.of(), random));
        while (game.scoreboard().phase() == Phase.PLAYING) {
            game = accepted(game.reveal(random));
        }
        return game.scoreboard();
    }

    static RoomGame accepted(Result<RoomGame> result) {
        return result.accepted().orElseThrow(() -> new AssertionError(result));
    }
}
