package rpsls;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.ROCK;

import com.github.mvysny.kaributesting.v10.MockVaadin;
import com.vaadin.flow.component.UI;
import java.time.Duration;
import java.time.Instant;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.test.util.ReflectionTestUtils;
import rpsls.daily.DailyDriver;
import rpsls.match.MatchId;
import rpsls.opponent.CreatureOfHabit;
import rpsls.opponent.OpponentKind;
import rpsls.opponent.habit.Habit;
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
                "update room_hidden_throws set weapon = 'SPOCK' where weapon = 'ROCK' and code = '" + code + "'",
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
    void aRivalsHabitIsHiddenFromItsPageAndItsReplayWhileTheTryGoesOn() {
        open("ladder/1");
        click("rock");
        click("hint");
        String id = hook("match");
        String setHabit = "update ladder_tries set habit = '%s', opening = '%s' where match_id = '" + id + "'";

        assertHidden("ladder/1", setHabit.formatted("YOURS", "ROCK"), player);
        assertHidden("ladder/1", setHabit.formatted("LOOP SPOCK ROCK", "SPOCK"), player);
        assertHidden("matches/" + id, setHabit.formatted("OWN", "PAPER"), player, friend);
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

    /** The hash is all that changes with the move, and its salt keeps that from telling. */
    @ParameterizedTest
    @ValueSource(strings = {"?opponent=random", "?opponent=habit", "?opponent=mind-reader", "daily", "ladder/1"})
    void ofTheComputersNextMoveOnlyItsHashIsShown(String page) {
        open(page);
        click("rock");
        String match = "update matches set %s where id = '" + hook("match") + "'";
        Object before = snapshot(page, player);

        change(match.formatted("pending_weapon = case when pending_weapon = 'ROCK' then 'SPOCK' else 'ROCK' end"));
        assertSame(snapshot(page, player), before, "seals.hash");

        change(match.formatted("salt = 'another'"));
        assertSame(snapshot(page, player), before, "seals.hash");
    }

    @Test
    void whatTheMindReaderExpectsIsHiddenUntilTheThrow() {
        open("?opponent=mind-reader&weapons=3");
        click("rock");

        assertHidden(
                "",
                "update matches set expectation = 'PAPER AFTER_LOSS - 4 5', forecast = 'COUNT 1000,6500,2500 PAPER 9' where id = '"
                        + hook("match") + "'",
                player);
    }

    @Test
    void theCreaturesHabitIsHiddenWhileItsMatchGoesOnOrCanBeGoneBackTo() {
        open("?opponent=habit");
        click("rock");
        Iterator<String> habits =
                CreatureOfHabit.HABITS.stream().map(Habit::text).iterator();
        String setHabit = "update matches set habit = '%s' where id = '" + hook("match") + "'";
        change(setHabit.formatted(habits.next()));

        assertHidden("", setHabit.formatted(habits.next()), player);

        pickOpponent(OpponentKind.RANDOM);
        assertThat(isShown("undo")).isTrue();
        assertHidden("", setHabit.formatted(habits.next()), player);
    }

    private void assertHidden(String page, String changeSecret, PlayerId... viewers) {
        List<Object> before =
                Stream.of(viewers).map(viewer -> snapshot(page, viewer)).toList();

        change(changeSecret);

        for (int viewer = 0; viewer < viewers.length; viewer++) {
            assertSame(snapshot(page, viewers[viewer]), before.get(viewer));
        }
    }

    private void change(String secret) {
        assertThat(jdbc.sql(secret).update()).isOne();
    }

    /**
     * Compares every field at any depth, since a secret's own {@code toString} or {@code equals} may leave it out. Times
     * move on by themselves, and are not compared.
     */
    private static void assertSame(Object snapshot, Object before, String... butForFields) {
        assertThat(snapshot)
                .usingRecursiveComparison()
                .withEqualsForType((one, other) -> true, Instant.class)
                .ignoringFields(butForFields)
                .isEqualTo(before);
    }

    /** What a page holds in a new session, which has to read it all from the database. */
    private Object snapshot(String page, PlayerId viewer) {
        openSessionOf(viewer);
        open(page);
        MockVaadin.clientRoundtrip();
        return requireNonNull(ReflectionTestUtils.getField(UI.getCurrent().getCurrentView(), "shown"));
    }
}
