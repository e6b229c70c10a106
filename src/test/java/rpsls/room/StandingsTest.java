package rpsls.room;

import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static com.github.mvysny.kaributesting.v10.LocatorJ._setValue;
import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;

import com.vaadin.flow.component.textfield.TextField;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rpsls.player.PlayerId;
import rpsls.room.game.Entrant;
import rpsls.room.game.Goal;
import rpsls.room.game.Standing;
import rpsls.rules.Variant;
import rpsls.ui.Choices;

class StandingsTest extends RoomTest {

    @Test
    void toPickAWinnerThoseWhoLastLongerStandHigherAndALotIsMarked() {
        code = create(player, classic(Goal.WINNER, ""), false);
        List<PlayerId> four = seatAll("Amy", "Bo", "Cy", "Di");
        start();
        round(four, ROCK, ROCK, SCISSORS, SCISSORS);
        round(four, ROCK, PAPER);

        open("room/" + code);

        assertThat(items("standings"))
                .startsWith("1. Bo", "2. Amy")
                .hasSize(4)
                .filteredOn(row -> row.endsWith("(by lot)"))
                .hasSize(2);
    }

    @Test
    void toPickALoserThoseLetOffSoonerStandHigher() {
        code = create(player, classic(Goal.LOSER, ""), false);
        List<PlayerId> three = seatAll("Amy", "Bo", "Cy");
        start();
        round(three, ROCK, ROCK, PAPER);
        round(three, SCISSORS, ROCK);

        open("room/" + code);

        assertThat(items("standings")).containsExactly("1. Cy", "2. Bo", "3. Amy");
        assertThat(text("chosen")).isEqualTo("Amy");
    }

    @Test
    void teamsAreDealtBackAndForthAndCopiedAsText() {
        code = create(player, classic(Goal.WINNER, "Sides"), false);
        List<PlayerId> four = seatAll("Amy", "Bo", "Cy", "Di");
        start();
        round(four, ROCK, ROCK, ROCK, SCISSORS);
        round(four, ROCK, ROCK, SCISSORS);
        round(four, ROCK, SCISSORS);
        open("room/" + code);

        click("teams");
        tap("teams-2");

        assertThat(shared("share-standings"))
                .isEqualTo("Sides\nTeam 1: Amy, Di\nTeam 2: Bo, Cy\n1. Amy\n2. Bo\n3. Cy\n4. Di");
        assertThat(whySeenBy(four.get(2))).startsWith("You are in team 2.");
    }

    @Test
    void pastTwelvePlayersAPhoneShowsTheTopFewAndItsOwnPlace() {
        code = create(player, classic(Goal.LOSER, ""), false);
        List<PlayerId> all = Stream.generate(() -> seat("")).limit(13).toList();
        start();
        all.forEach(who -> play(who, who.equals(all.get(0)) ? SCISSORS : ROCK));

        assertThat(seenBy(player).standings()).hasSize(13);
        assertThat(seenBy(all.get(0)).standings()).extracting(Standing::place).containsExactly(1, 2, 3, 4, 5, 13);
    }

    @Test
    void theRoomRemembersWhoWasPickedForWhatAndCanLeaveThemOutUntilAllHaveBeen() {
        code = create(player, classic(Goal.WINNER, "Who starts?"), false);
        List<PlayerId> three = seatAll("Amy", "Bo", "Cy");
        start();
        round(three, PAPER, ROCK, ROCK);
        open("room/" + code);
        click("again");
        click("options");
        _setValue((TextField) find("question"), "Who is next?");
        chooseLast("Those who have been picked");
        tap("save-options");
        click("start");

        assertThat(whySeenBy(three.get(0))).contains("picked before");
        round(three.subList(1, 3), PAPER, ROCK);
        games.again(player, code, board().moment());
        eventually(() -> assertThat(items("past-games"))
                .satisfiesExactly(
                        latest -> assertThat(latest).startsWith("Bo won Who is next?"),
                        first -> assertThat(first).startsWith("Amy won Who starts?")));
        start();
        assertThat(board().stillIn()).extracting(Entrant::number).containsExactly(1, 3);
        assertThat(whySeenBy(three.get(0))).contains("all are in again");
    }

    @Test
    void someoneWhoWasPickedStillSitsOutAfterLeavingAndJoiningAndStillGetsATeam() {
        code = create(
                player,
                new RoomOptions(Goal.WINNER, Variant.CLASSIC, "", WINNER.length(), RoomOptions.Timer.OFF, true),
                false);
        List<PlayerId> three = seatAll("Amy", "Bo", "Cy");
        start();
        round(three, PAPER, ROCK, ROCK);
        games.again(player, code, board().moment());

        members.leave(three.get(0), code);
        members.join(three.get(0), code);
        start();
        round(three.subList(1, 3), PAPER, ROCK);
        games.dealTeams(player, code, board().moment(), 2);

        assertThat(whySeenBy(three.get(0))).startsWith("You are in team 2.").contains("picked before");
        assertThat(text("team-list")).isEqualTo("Team 1 Bo Team 2 Cy Amy");
    }

    @Test
    void aRemovedWinnersNameLeavesEveryOpenPageAndTheExportWhileNobodyMoves() throws Exception {
        code = create(player, classic(Goal.WINNER, ""), false);
        List<PlayerId> four = seatAll("Amy", "Bo", "Cy", "Rude");
        start();
        round(four, SCISSORS, ROCK, ROCK, ROCK);
        round(four.subList(1, 4), SCISSORS, ROCK, ROCK);
        round(four.subList(2, 4), SCISSORS, ROCK);
        games.dealTeams(player, code, board().moment(), 2);
        visitAs(four.get(0));
        assertThat(text("team-list")).isEqualTo("Team 1 Rude Amy Team 2 Cy Bo");

        members.remove(player, code, 4);

        eventually(() -> assertThat(pageText()).doesNotContain("Rude"));
        assertThat(text("team-list")).isEqualTo("Team 1 Player #4 Amy Team 2 Cy Bo");
        assertThat(items("standings")).containsExactly("1. Player #4", "2. Cy", "3. Bo", "4. Amy");
        assertThat(exportFor(player)).hasSize(10).noneMatch(line -> line.contains("Rude"));
        games.again(player, code, board().moment());
        eventually(() -> assertThat(text("past-games")).startsWith("Player #4 won"));
    }

    @Test
    void aWinnerWhoHasLeftAndIsThenForgottenLosesTheirName() throws Exception {
        code = create(player, WINNER, false);
        List<PlayerId> both = seatAll("Amy", "Bo");
        start();
        round(both, PAPER, ROCK);
        games.again(player, code, board().moment());
        members.leave(both.get(0), code);

        forgetMe(both.get(0));

        assertThat(seenBy(player).pastGames().get(0).picked().name()).isEmpty();
        assertThat(exportFor(player)).noneMatch(line -> line.contains("Amy"));
    }

    @SuppressWarnings("unchecked")
    private static void chooseLast(String label) {
        Choices<Object> choices = _get(Choices.class, spec -> spec.withLabel(label));
        choose(
                label,
                choices.getListDataView().getItem(choices.getListDataView().getItemCount() - 1));
    }

    @Test
    void theLastTwentyGamesAreKept() {
        code = create(player, WINNER, false);
        List<PlayerId> both = seatAll("Amy", "Bo");
        for (int game = 0; game < 22; game++) {
            start();
            round(both, PAPER, ROCK);
            games.again(player, code, board().moment());
        }
        assertThat(jdbc.sql("select count(*) from room_games where code = ?")
                        .param(code.text())
                        .query(Integer.class)
                        .single())
                .isEqualTo(20);
    }
}
