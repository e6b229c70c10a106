package rpsls.room;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.mock.web.MockHttpServletResponse;
import org.springframework.test.web.servlet.request.MockMvcRequestBuilders;
import rpsls.player.PlayerId;
import rpsls.rules.Melee;

class PointsGameTest extends RoomTest {

    private List<PlayerId> three;

    @BeforeEach
    void startAGame() {
        code = rooms.create(player, classic(Melee.Goal.POINTS, ""), false);
        three = seatAll("Amy", "=1+1", "Cy, \"Jr\"");
        start();
    }

    @Test
    void everyoneStaysInAndNetsAddUpAfterEachRound() {
        round(three, PAPER, ROCK, ROCK);
        open("room/" + code);
        assertThat(items("standings")).containsExactly("1. Amy +2", "2. =1+1 −1", "2. Cy, \"Jr\" −1");

        round(three, ROCK, PAPER, ROCK);

        eventually(() -> assertThat(items("standings")).containsExactly("1. Amy +1", "1. =1+1 +1", "3. Cy, \"Jr\" −2"));
        assertThat(hook("left")).isEqualTo("3");
    }

    @Test
    void thePoolLeavesOutThrowsMadeAtRandom() {
        playToTheEnd();

        open("room/" + code);

        assertThat(find("pooled").getElement().getAttribute("data-throws")).isEqualTo("14");
        assertThat(items("pooled")).startsWith("Rock 64% 9 of 14", "Paper 29% 4 of 14", "Scissors 7% 1 of 14");
        Pool pool = seenBy(three.get(0)).pool().orElseThrow();
        assertThat(List.of(pool.afterWin(), pool.afterLoss()))
                .containsExactly(new Pool.Share(3, 4), new Pool.Share(7, 7));
        assertThat(pool.rounds()).extracting(Melee::total).containsExactly(3, 3, 3, 3, 2);
    }

    @Test
    void theChartIsTheSameOnAServerThatWritesArabicDigits() {
        playToTheEnd();
        open("room/" + code);
        String usual = find("pooled").getElement().getProperty("innerHTML");

        Locale servers = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("ar-EG"));
        try {
            open("stats");
            open("room/" + code);
        } finally {
            Locale.setDefault(servers);
        }

        assertThat(find("pooled").getElement().getProperty("innerHTML"))
                .contains("--share:64%;--chance:33%")
                .isEqualTo(usual);
    }

    @Test
    void theHostAloneExportsTheLastGameInWhichANameStaysText() throws Exception {
        playToTheEnd();
        games.again(player, code, room().moment());
        start();
        round(three, ROCK, ROCK, ROCK);

        assertThat(export(three.get(0)).getStatus()).isEqualTo(403);
        assertThat(export(player).getContentAsString(StandardCharsets.UTF_8).lines())
                .hasSize(16)
                .startsWith(
                        "\uFEFFround,player,name,weapon,net,at_random",
                        "1,1,Amy,paper,2,false",
                        "1,2,'=1+1,rock,-1,false",
                        "1,3,\"Cy, \"\"Jr\"\"\",rock,-1,false")
                .endsWith("5,3,\"Cy, \"\"Jr\"\"\",rock,1,true");
    }

    private void playToTheEnd() {
        IntStream.range(0, 4).forEach(round -> round(three, PAPER, ROCK, ROCK));
        round(three, SCISSORS, ROCK);
        dice.load(IntStream.of(ROCK.position()));
        games.revealNow(player, code, room().moment());
    }

    private MockHttpServletResponse export(PlayerId who) throws Exception {
        return request(who, MockMvcRequestBuilders.get("/room/" + code + "/export"));
    }
}
