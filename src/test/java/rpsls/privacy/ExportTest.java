package rpsls.privacy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;
import static rpsls.rules.Weapon.SPOCK;

import jakarta.servlet.ServletOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.mock.web.DelegatingServletOutputStream;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;
import rpsls.match.MatchId;
import rpsls.support.HistoryTest;

class ExportTest extends HistoryTest {

    @Autowired
    Export export;

    @Test
    void roundsOfMatchesThatRanSideBySideComeOldestFirst() throws IOException {
        MatchId duel = startDuel("Zoë");
        playDuel(duel, 1, SPOCK, ROCK);
        MatchId alone = playEndless(List.of(SCISSORS));
        playDuel(duel, 2, ROCK, ROCK);

        List<String> lines = export();

        assertThat(lines).hasSize(4).startsWith("\uFEFFmatch,round,you,opponent,outcome,time,against,seal");
        assertThat(lines.get(1)).matches(duel + ",1,spock,rock,win,[0-9T:-]+Z,Zoë,");
        assertThat(lines.get(2)).matches(alone + ",1,scissors,rock,loss,.*Z,random," + alone + ":1:rock:[0-9a-f]{32}");
        assertThat(lines.get(3)).startsWith(duel + ",2,rock,rock,draw,");
    }

    @Test
    void aHistoryOfManyPagesComesWhole() throws IOException {
        playEndless(Collections.nCopies(1001, ROCK));
        IntStream.range(0, 510).forEach(match -> {
            clock.advance(Duration.ofSeconds(1));
            playEndless(List.of(PAPER));
        });

        assertThat(export()).hasSize(1 + 1001 + 510).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            =1+1      | '=1+1
            @SUM(A1)  | '@SUM(A1)
            a;=1+1    | a;'=1+1
            Lee, "Bo" | "Lee, ""Bo\"""
            Anne-Sophie | Anne-Sophie
            """)
    void aNameStaysTextInASpreadsheet(String name, String cell) throws IOException {
        playDuel(startDuel(name), 1, ROCK, ROCK);

        assertThat(export().get(1)).endsWith("Z," + cell + ",");
    }

    @Test
    void aByteOrderMarkTellsExcelThatItIsUtf8() throws IOException {
        playDuel(startDuel("Zoë 李"), 1, ROCK, ROCK);
        MockHttpServletResponse response = new MockHttpServletResponse();

        export.download(player, new MockHttpServletRequest(), response);

        assertThat(response.getContentAsByteArray()).startsWith(0xef, 0xbb, 0xbf, 'm');
        assertThat(response.getContentAsString(UTF_8)).contains(",Zoë 李,");
    }

    @Test
    void aReaderThatTricklesIsCutOff() {
        playEndless(Collections.nCopies(1001, ROCK));
        MockHttpServletResponse trickle = new MockHttpServletResponse() {
            @Override
            public ServletOutputStream getOutputStream() {
                return new DelegatingServletOutputStream(new OutputStream() {
                    @Override
                    public void write(int oneByte) {
                        clock.advance(Duration.ofMillis(1));
                    }
                });
            }
        };

        assertThatThrownBy(() -> export.download(player, new MockHttpServletRequest(), trickle))
                .hasMessageContaining("too slowly");
    }

    private List<String> export() throws IOException {
        MockHttpServletResponse response = new MockHttpServletResponse();
        export.download(player, new MockHttpServletRequest(), response);
        return new String(response.getContentAsByteArray(), UTF_8).lines().toList();
    }
}
