package rpsls.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Seat.GUEST;
import static rpsls.rules.Seat.HOST;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FiveInARowTest {

    @ParameterizedTest
    @CsvSource({
        "WWWWW, WIN",
        "WWWWDWWWWW, WIN",
        "LLLLLLLLLLLLLLLWWWWW, WIN",
        "WWWWLWWWWLWWWWLD, LOSS",
        "DDDDDDDDDDDDDDDWWWWD, LOSS",
        "WWWWLWWWWLWWWWLWWWW,"
    })
    void itEndsAtTheFifthWinInARowOrOnceThatIsOutOfReachWhateverTheScore(String outcomes, Outcome result) {
        Match match = Match.start(Variant.LIZARD_SPOCK, Format.FIVE_IN_A_ROW);
        for (Round round : rounds(outcomes)) {
            assertThat(match.status()).isEqualTo(Status.PLAYING);
            match = match.move(GUEST, round.guest())
                    .flatMap(first -> first.next().move(HOST, round.host()))
                    .accepted()
                    .orElseThrow()
                    .next();
        }

        assertThat(match.status().result(match.score(), HOST)).isEqualTo(Optional.ofNullable(result));
        assertThat(match.run()).isEqualTo(FiveInARow.run(rounds(outcomes)));
    }

    @Test
    void theScoreIsTheRoundOfTheFirstFifthWin() {
        assertThat(FiveInARow.crackedIn(rounds("WWLWWWWWWL"))).hasValue(8);
        assertThat(FiveInARow.crackedIn(rounds("WWWWDWWWW"))).isEmpty();
    }

    private static List<Round> rounds(String outcomes) {
        return outcomes.chars()
                .mapToObj(outcome -> new Round(outcome == 'W' ? PAPER : outcome == 'D' ? ROCK : SCISSORS, ROCK))
                .toList();
    }
}
