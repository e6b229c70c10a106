package rpsls;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.ROCK;

import com.github.mvysny.kaributesting.v10.MockVaadin;
import com.vaadin.flow.component.UI;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.test.util.ReflectionTestUtils;
import rpsls.daily.DailyDriver;
import rpsls.match.MatchId;
import rpsls.player.PlayerId;
import rpsls.room.RoomDriver;
import rpsls.support.HistoryTest;

/** Whatever a secret is, a page gets the same snapshot. Each test changes one behind the page's back, and looks again. */
class SecretsTest extends HistoryTest {
    @Autowired
    RoomDriver rooms;

    @Autowired
    DailyDriver daily;

    @Test
    void aThrowInARoomIsHiddenFromEveryoneAndEvenFromItsPlayer() {
        String code = rooms.create(player, "", true);
        rooms.join(friend, code);
        rooms.start(player, code);
        rooms.play(friend, code, ROCK);

        assertHidden(
                "room/" + code,
                "update room_places set weapon = 'SPOCK' where weapon = 'ROCK' and code = '" + code + "'",
                player,
                friend,
                newPlayer());
    }

    @Test
    void theDaysHabitIsHiddenWhileThePuzzleIsPlayed() {
        clock.advance(Duration.ofDays(3));
        MatchId id = daily.play(player, 3);

        assertHidden(
                "daily",
                "update puzzles set habit = 'ODD_ROUNDS ROCK ROCK' where day = (select day from puzzle_tries where match_id = '"
                        + id + "')",
                player);
        clock.advance(Duration.ofDays(3));
    }

    @Test
    void aLockedMoveIsHiddenFromTheFriendAndFromThoseWhoWatch() {
        MatchId id = duelDriver.start(player, friend);
        duelDriver.play(player, id, 1, ROCK);

        assertHidden(
                "duel/" + id,
                "update matches set pending_weapon = 'SPOCK' where id = '" + id + "'",
                friend,
                newPlayer());
    }

    @Test
    void theLaterThrowsOfAChallengeAreHidden() {
        MatchId id = duelDriver.challenge(player, ROCK, ROCK, ROCK, ROCK, ROCK);
        duelDriver.join(friend, id);

        assertHidden(
                "duel/" + id,
                "update matches set throws_ahead = 'ROCK,SPOCK,SPOCK,SPOCK,SPOCK' where id = '" + id + "'",
                friend,
                newPlayer());
    }

    private void assertHidden(String page, String changeSecret, PlayerId... viewers) {
        List<String> before =
                Stream.of(viewers).map(viewer -> snapshot(page, viewer)).toList();

        assertThat(jdbc.sql(changeSecret).update()).isOne();

        assertThat(Stream.of(viewers).map(viewer -> snapshot(page, viewer))).containsExactlyElementsOf(before);
    }

    /** Without its times, which move on by themselves. */
    private String snapshot(String page, PlayerId viewer) {
        openSessionOf(viewer);
        open(page);
        MockVaadin.clientRoundtrip();
        Object shown = ReflectionTestUtils.getField(UI.getCurrent().getCurrentView(), "shown");
        return requireNonNull(shown).toString().replaceAll("T[\\d:.]+Z", "");
    }
}
