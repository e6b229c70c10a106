package rpsls.duel;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.TestComponent;
import rpsls.match.MatchId;
import rpsls.match.Throw;
import rpsls.player.PlayerId;
import rpsls.rules.Format;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/** Plays duels for tests in other packages. */
@TestComponent
public class DuelDriver {

    public static final Duration PULSE = Presence.PULSE;

    @Autowired
    private Duels duels;

    public MatchId invite(PlayerId host) {
        return duels.invite(host, Variant.LIZARD_SPOCK, Format.ENDLESS);
    }

    public MatchId start(PlayerId host, PlayerId guest) {
        MatchId id = invite(host);
        assertThat(duels.join(guest, id)).isEmpty();
        return id;
    }

    public void play(PlayerId player, MatchId id, int round, Weapon weapon) {
        assertThat(duels.play(player, new Throw(id, round, weapon))).isEmpty();
    }

    public void resign(PlayerId player, MatchId id) {
        assertThat(duels.resign(player, id)).isEmpty();
    }
}
