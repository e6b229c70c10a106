package rpsls.opponent.mind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rpsls.opponent.mind.RecordedGames.Game;
import rpsls.rules.Round;
import rpsls.rules.Variant;

class RecordedGamesTest {

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "game,round,player,opponent\n1,1,rock,paper\n1,2,scissors,rock\n",
                "\uFEFFGame;Round;Player;Opponent\r\n\r\n1;1;ROCK;Paper\r\n;;;\r\n1; 2 ;\"Scissors\";rock",
                "My games\n\nopponent\tplayer\tround\tgame\nrock\tscissors\t2\t1\npaper\trock\t1\t1\n",
                "match,round,you,opponent,outcome\nabc,1,rock,paper,loss\nabc,2,scissors,rock,loss\n"
            })
    void readsWhatSpreadsheetsSave(String csv) throws IOException {
        assertThat(read(csv))
                .containsExactly(new Game(Variant.CLASSIC, List.of(new Round(ROCK, PAPER), new Round(SCISSORS, ROCK))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1,2,well,paper  | line 4: "well" is not rock, paper, scissors, lizard or spock
            1,two,rock,rock | line 4: the round "two" is not a whole number
            1,2,rock        | line 4: the opponent column is empty
            1,1,rock,rock   | line 4: round 1 of game 1 is there twice
            1,2,"rock,rock  | line 4: a quotation mark is not closed
            """)
    void namesTheLineAndTheCauseOfABadRow(String row, String message) {
        assertThatThrownBy(() -> read("game,round,player,opponent\n1,1,rock,paper\n\n" + row + "\n"))
                .hasMessageContaining(message);
    }

    @Test
    void saysWhatHeaderItNeeds() {
        assertThatThrownBy(() -> read("1,1,rock,paper\n"))
                .hasMessageContaining("no header with the columns game, round");
    }

    private List<Game> read(String csv) throws IOException {
        return RecordedGames.read(Files.writeString(folder.resolve("games.csv"), csv));
    }
}
