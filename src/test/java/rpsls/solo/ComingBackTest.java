package rpsls.solo;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;

import com.vaadin.flow.router.QueryParameters;
import java.time.Duration;
import java.util.Collections;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.ApplicationContext;
import rpsls.rules.Weapon;
import rpsls.support.ViewTest;

class ComingBackTest extends ViewTest {

    @Autowired
    private ApplicationContext context;

    @ParameterizedTest
    @CsvSource({"3, PT5H, 3, finished", "3, PT7H, 0, choosing", "3, P10D, 0, choosing", "2, P10D, 2, choosing"})
    void anOldEndingMakesWayForAFreshBoardButAMatchUnderWayGoesOn(int played, Duration away, int rounds, String state) {
        open("?format=first-to-3");
        play(ROCK, Collections.nCopies(played, SCISSORS).toArray(Weapon[]::new));
        clock.advance(away);

        SoloSnapshot early = context.getBean(GameState.class).upcoming(new AddressSettings(QueryParameters.empty()));
        openSessionOf(player);

        assertThat(early.board().score().rounds()).isEqualTo(rounds);
        assertThat(hook("rounds")).isEqualTo(String.valueOf(rounds));
        assertThat(hook("state")).isEqualTo(state);
        assertThat(soloSettings()).contains("format-first-to-3");
        assertThat(isShown("undo")).isFalse();
    }
}
