package rpsls.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Seat.GUEST;
import static rpsls.rules.Seat.HOST;
import static rpsls.rules.Weapon.LIZARD;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;
import static rpsls.rules.Weapon.SPOCK;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class MatchTest {

    private static final Round WON = new Round(PAPER, ROCK);
    private static final Round LOST = new Round(ROCK, PAPER);
    private static final Round DRAWN = new Round(ROCK, ROCK);

    @Test
    void firstToThreeIgnoresDrawsAndEndsExactlyAtThree() {
        Match match = play(Format.FIRST_TO_3, List.of(WON, WON, LOST, DRAWN, DRAWN));
        assertThat(match.status()).isEqualTo(Status.PLAYING);

        match = play(match, WON);

        assertThat(match.score()).isEqualTo(new Score(6, 3, 1));
        assertThat(match.status().result(match.score(), HOST)).contains(Outcome.WIN);
        assertThat(match.status().result(match.score(), GUEST)).contains(Outcome.LOSS);
    }

    @Test
    void firstToFiveGoesOnAtFour() {
        Match match = play(Format.FIRST_TO_5, Collections.nCopies(4, LOST));

        assertThat(match.status()).isEqualTo(Status.PLAYING);
        assertThat(play(match, LOST).status()).isEqualTo(Status.COMPLETED);
    }

    @Test
    void tenDrawsMakeADrawnMatch() {
        Match match = play(Format.TEN_ROUNDS, Collections.nCopies(10, DRAWN));

        assertThat(match.status().result(match.score(), HOST)).contains(Outcome.DRAW);
        assertThat(match.move(HOST, ROCK)).isEqualTo(Result.refused(Refusal.NOT_PLAYING));
    }

    @Test
    void anEndlessMatchNeverEnds() {
        assertThat(play(Format.ENDLESS, Collections.nCopies(500, WON)).status()).isEqualTo(Status.PLAYING);
    }

    @Test
    void aMoveIsFinal() {
        Match match = after(Match.start(Variant.CLASSIC, Format.ENDLESS), HOST, ROCK);

        assertThat(match.move(HOST, PAPER)).isEqualTo(Result.refused(Refusal.ALREADY_MOVED));
    }

    @Test
    void theClassicGameRefusesLizardAndSpock() {
        Match match = Match.start(Variant.CLASSIC, Format.ENDLESS);

        assertThat(match.move(HOST, LIZARD)).isEqualTo(Result.refused(Refusal.WEAPON_NOT_IN_PLAY));
        assertThat(match.move(HOST, SPOCK)).isEqualTo(Result.refused(Refusal.WEAPON_NOT_IN_PLAY));
    }

    @Test
    void aCompletedMatchCannotBeAbandoned() {
        Match completed = play(Format.FIRST_TO_3, List.of(WON, WON, WON));

        assertThat(completed.end(Status.ABANDONED)).isEqualTo(completed);
    }

    @Test
    void aPendingWeaponIsNeverPrinted() {
        assertThat(after(Match.start(Variant.LIZARD_SPOCK, Format.ENDLESS), GUEST, SCISSORS)
                        .toString())
                .doesNotContainIgnoringCase("scissors");
    }

    private static Match play(Format format, List<Round> rounds) {
        Match match = Match.start(Variant.LIZARD_SPOCK, format);
        for (Round round : rounds) {
            match = play(match, round);
        }
        return match;
    }

    private static Match play(Match match, Round round) {
        return after(after(match, GUEST, round.guest()), HOST, round.host());
    }

    static Match after(Match match, Seat seat, Weapon weapon) {
        return match.move(seat, weapon).accepted().orElseThrow().next();
    }

    @Test
    void oneCallGivesTheNextMatchWithItsRoundOrTheRefusal() {
        Match start = Match.start(Variant.CLASSIC, Format.ENDLESS);
        Match waiting =
                new Match(Variant.CLASSIC, Format.ENDLESS, Status.PLAYING, Score.START, 0, new Move(GUEST, ROCK));

        assertThat(start.move(GUEST, ROCK)).isEqualTo(Result.of(new Match.Moved(waiting, Optional.empty())));
        assertThat(waiting.move(HOST, PAPER)).isEqualTo(Result.of(new Match.Moved(play(start, WON), Optional.of(WON))));
        assertThat(waiting.move(GUEST, PAPER)).isEqualTo(Result.refused(Refusal.ALREADY_MOVED));
    }
}
