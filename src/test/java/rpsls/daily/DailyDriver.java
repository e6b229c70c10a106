package rpsls.daily;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.ROCK;

import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.TestComponent;
import rpsls.match.MatchId;
import rpsls.match.Throw;
import rpsls.player.PlayerId;
import rpsls.rules.FiveInARow;

/** Plays the puzzle for tests in other packages. */
@TestComponent
public class DailyDriver {
    @Autowired
    private Tries tries;

    @Autowired
    private PuzzleTable table;

    @Autowired
    private Clock clock;

    /** Plays up to so many more rounds of the player's current try, and returns it. */
    public MatchId play(PlayerId player, int rounds) {
        MatchId id = tries.open(player, ZoneOffset.UTC);
        int played = table.find(id).orElseThrow().rounds();
        for (int round = played + 1;
                round <= played + rounds && !table.find(id).orElseThrow().isFinished();
                round++) {
            assertThat(tries.play(player, ZoneOffset.UTC, new Throw(id, round, ROCK)))
                    .isEmpty();
        }
        return id;
    }

    /** Throws Rock to the end of the player's current try, which never cracks it. */
    public MatchId finish(PlayerId player) {
        return play(player, FiveInARow.MOST_ROUNDS);
    }

    /** Throws once in the puzzle of yesterday, unless that is begun, and returns its address. */
    public String beginLate(PlayerId player) {
        LocalDate day = LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC).minusDays(1);
        tries.play(player, ZoneOffset.UTC, new Throw(tries.open(player, ZoneOffset.UTC, day), 1, ROCK));
        return PuzzleAddress.of(day);
    }
}
