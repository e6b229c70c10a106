package rpsls.duel;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.Stream;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.TestComponent;
import rpsls.match.MatchId;
import rpsls.match.Throw;
import rpsls.player.PlayerId;
import rpsls.rules.Format;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;
import rpsls.shell.LiveUpdates;

/** Plays duels for tests in other packages. */
@TestComponent
public class DuelDriver {
    public static final Duration PULSE = LiveUpdates.FOR_A_MOVE;
    public static final Duration TOOLBAR_PULSE = LiveUpdates.FOR_NEWS;

    @Autowired
    private Invites invites;

    @Autowired
    private Duels duels;

    public MatchId invite(PlayerId host) {
        return invites.invite(host, Variant.LIZARD_SPOCK, Format.ENDLESS);
    }

    public MatchId start(PlayerId host, PlayerId guest) {
        MatchId id = invite(host);
        join(guest, id);
        return id;
    }

    public MatchId challenge(PlayerId host, Weapon... weapons) {
        MatchId id = invites.challenge(host, Variant.LIZARD_SPOCK);
        Stream.of(weapons)
                .forEach(weapon -> assertThat(invites.throwAhead(host, new Throw(id, 1, weapon)))
                        .isEmpty());
        return id;
    }

    public void join(PlayerId guest, MatchId id) {
        assertThat(invites.join(guest, id)).isEmpty();
    }

    public void play(PlayerId player, MatchId id, int round, Weapon weapon) {
        assertThat(duels.play(player, new Throw(id, round, weapon))).isEmpty();
    }

    public void resign(PlayerId player, MatchId id) {
        assertThat(duels.act(player, id, DuelAction.RESIGN)).isEmpty();
    }

    /** Offers a rematch, or accepts the offer. */
    public void rematch(PlayerId player, MatchId id) {
        assertThat(duels.act(player, id, DuelAction.REMATCH)).isEmpty();
    }
}
