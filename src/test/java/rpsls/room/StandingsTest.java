package rpsls.room;

import static com.github.mvysny.kaributesting.v10.LocatorJ._setValue;
import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;

import com.vaadin.flow.component.textfield.TextField;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.inference.ChiSquareTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import rpsls.player.Label;
import rpsls.player.PlayerId;
import rpsls.rules.Melee;
import rpsls.rules.Outcome;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

class StandingsTest extends RoomTest {

    @Test
    void toPickAWinnerThoseWhoLastLongerStandHigherAndALotIsMarked() {
        code = rooms.create(player, classic(Melee.Goal.WINNER, ""), false);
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
        code = rooms.create(player, classic(Melee.Goal.LOSER, ""), false);
        List<PlayerId> three = seatAll("Amy", "Bo", "Cy");
        start();
        round(three, ROCK, ROCK, PAPER);
        round(three, SCISSORS, ROCK);

        open("room/" + code);

        assertThat(items("standings")).containsExactly("1. Cy", "2. Bo", "3. Amy");
        assertThat(text("chosen")).isEqualTo("Amy");
    }

    @ParameterizedTest
    @EnumSource(Melee.Goal.class)
    void everyPlaceIsEquallyLikelyWhateverTheOrderOfJoining(Melee.Goal goal) {
        Random random = new Random(1);
        long[][] counts = new long[5][5];
        for (int game = 0; game < 20_000; game++) {
            Standing.atTheEnd(
                            playAtRandom(game % 2 == 0 ? Variant.CLASSIC : Variant.LIZARD_SPOCK, goal, random),
                            goal,
                            random)
                    .forEach(standing -> counts[standing.label().number()][standing.place() - 1]++);
        }
        assertThat(Stream.of(counts))
                .allMatch(places -> new ChiSquareTest().chiSquareTest(new double[] {1, 1, 1, 1, 1}, places) > 0.001);
    }

    @Test
    void teamsAreDealtBackAndForthAndCopiedAsText() {
        code = rooms.create(player, classic(Melee.Goal.WINNER, "Sides"), false);
        List<PlayerId> four = seatAll("Amy", "Bo", "Cy", "Di");
        start();
        round(four, ROCK, ROCK, ROCK, SCISSORS);
        round(four, ROCK, ROCK, SCISSORS);
        round(four, ROCK, SCISSORS);
        open("room/" + code);

        click("teams");
        tap("teams-2");
        tap("copy-standings");

        assertThat(text("standings-text"))
                .isEqualTo("Sides\nTeam 1: Amy, Di\nTeam 2: Bo, Cy\n1. Amy\n2. Bo\n3. Cy\n4. Di");
        assertThat(RoomWords.why(seenBy(four.get(2)))).startsWith("You are in team 2.");
    }

    @Test
    void pastTwelvePlayersAPhoneShowsTheTopFewAndItsOwnPlace() {
        code = rooms.create(player, classic(Melee.Goal.LOSER, ""), false);
        List<PlayerId> all = Stream.generate(() -> seat("")).limit(13).toList();
        start();
        all.forEach(who -> play(who, who.equals(all.get(0)) ? SCISSORS : ROCK));

        assertThat(seenBy(player).standings()).hasSize(13);
        assertThat(seenBy(all.get(0)).standings()).extracting(Standing::place).containsExactly(1, 2, 3, 4, 5, 13);
    }

    @Test
    void theRoomRemembersWhoWasPickedForWhatAndCanLeaveThemOutUntilAllHaveBeen() {
        code = rooms.create(player, classic(Melee.Goal.WINNER, "Who starts?"), false);
        List<PlayerId> three = seatAll("Amy", "Bo", "Cy");
        start();
        round(three, PAPER, ROCK, ROCK);
        open("room/" + code);
        click("again");
        click("options");
        _setValue((TextField) find("question"), "Who is next?");
        choose("Those who have been picked", OptionsForm.Picked.SIT_OUT);
        tap("save-options");
        click("start");

        assertThat(RoomWords.why(seenBy(three.get(0)))).contains("picked before");
        round(three.subList(1, 3), PAPER, ROCK);
        games.again(player, code, room().moment());
        eventually(() -> assertThat(items("past-games"))
                .satisfiesExactly(
                        latest -> assertThat(latest).startsWith("Bo won Who is next?"),
                        first -> assertThat(first).startsWith("Amy won Who starts?")));
        start();
        assertThat(room().players()).isEqualTo(3);
    }

    @Test
    void theLastTwentyGamesAreKept() {
        code = rooms.create(player, WINNER, false);
        List<PlayerId> both = seatAll("Amy", "Bo");
        for (int game = 0; game < 22; game++) {
            start();
            round(both, PAPER, ROCK);
            games.again(player, code, room().moment());
        }
        assertThat(jdbc.sql("select count(*) from room_games where code = ?")
                        .param(code.text())
                        .query(Integer.class)
                        .single())
                .isEqualTo(20);
    }

    private static List<Member> playAtRandom(Variant variant, Melee.Goal goal, Random random) {
        List<Member> all = IntStream.range(0, 5)
                .mapToObj(number -> member(new Label(number, Optional.empty(), false), true, Optional.empty(), 0))
                .toList();
        for (int round = 1;
                goal == Melee.Goal.POINTS
                        ? round <= 5
                        : all.stream().filter(Member::isIn).count() > 1;
                round++) {
            all = afterRound(round, all, variant, goal, random);
        }
        return all;
    }

    private static List<Member> afterRound(
            int round, List<Member> all, Variant variant, Melee.Goal goal, Random random) {
        Map<Member, Weapon> thrown = all.stream()
                .filter(Member::isIn)
                .collect(Collectors.toMap(member -> member, member -> variant.at(random.nextInt(variant.size()))));
        Melee melee = Melee.of(thrown.values());
        return all.stream()
                .map(member -> Optional.ofNullable(thrown.get(member))
                        .map(weapon -> new Member.Last(
                                round,
                                weapon,
                                melee.count(weapon, Outcome.WIN),
                                melee.count(weapon, Outcome.LOSS),
                                false))
                        .map(last -> member(
                                member.label(),
                                melee.keeps(last.weapon(), goal),
                                Optional.of(last),
                                member.points() + last.net()))
                        .orElse(member))
                .toList();
    }

    private static Member member(Label label, boolean in, Optional<Member.Last> last, int points) {
        return new Member(
                label,
                in ? Member.Role.IN : Member.Role.OUT,
                false,
                last,
                points,
                Optional.empty(),
                false,
                Instant.MAX);
    }
}
