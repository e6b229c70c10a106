package rpsls.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;

import com.vaadin.flow.component.html.Anchor;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.mock.web.MockHttpServletResponse;
import org.springframework.test.web.servlet.request.MockMvcRequestBuilders;
import rpsls.player.Name;
import rpsls.player.PlayerId;
import rpsls.room.game.Goal;
import rpsls.rules.Melee;
import rpsls.support.SqlLog;

class PointsGameTest extends RoomTest {

    private List<PlayerId> three;

    @BeforeEach
    void startAGame() {
        code = create(player, classic(Goal.POINTS, ""), false);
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
        assertThat(pool.afterWin()).isEqualTo(new Pool.Share(3, 4));
        assertThat(pool.afterLoss()).isEqualTo(new Pool.Share(7, 7));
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
        games.again(player, code, board().moment());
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

    @Test
    void theExportStaysAsItWasWhenPupilsLeaveOrChangeTheirNamesAfterAgain() throws Exception {
        playToTheEnd();
        List<String> before = exportFor(player);

        games.again(player, code, board().moment());
        members.leave(three.get(0), code);
        players.setName(three.get(1), Name.of("Bo"));
        members.rename(three.get(1), code);

        assertThat(names()).startsWith("Bo");
        assertThat(exportFor(player)).isEqualTo(before);
    }

    @Test
    void aWinnerWhomTheLotPickedIsSaidToBe() {
        IntStream.range(0, 5).forEach(round -> round(three, PAPER, PAPER, ROCK));

        assertThat(whySeenBy(player)).isEqualTo("It was a tie, so the lot decided.");
    }

    @Test
    void aGermanHostsLinkGivesSemicolons() throws Exception {
        playToTheEnd();
        players.setLanguage(player, Optional.of(Locale.GERMAN));
        visitAs(player);

        String link = ((Anchor) find("export")).getHref();

        assertThat(request(player, MockMvcRequestBuilders.get("/" + link))
                        .getContentAsString(StandardCharsets.UTF_8)
                        .lines())
                .startsWith("\uFEFFround;player;name;weapon;net;at_random", "1;1;Amy;paper;2;false");
    }

    /** The loader of a cache holds a lock, for which a transaction that has SQLite's one connection would wait in vain. */
    @Test
    void aJoinDoesNotWaitForAPageThatIsWaitingToReadThePool() throws Exception {
        playToTheEnd();
        CountDownLatch reading = new CountDownLatch(1);
        CountDownLatch joined = new CountDownLatch(1);
        Thread page = new Thread(() -> seenBy(friend));
        try (SqlLog unused = new SqlLog(page, statement -> {
            if (statement.contains("from room_throws")) {
                reading.countDown();
                await().until(() -> joined.getCount() == 0);
            }
        })) {
            page.start();
            reading.await();

            assertTimeoutPreemptively(Duration.ofSeconds(8), () -> seenBy(seat("Late")));
        } finally {
            joined.countDown();
            page.join();
        }
    }

    private void playToTheEnd() {
        IntStream.range(0, 4).forEach(round -> round(three, PAPER, ROCK, ROCK));
        round(three, SCISSORS, ROCK);
        dice.load(IntStream.of(ROCK.position()));
        games.reveal(player, code, board().moment());
    }

    private MockHttpServletResponse export(PlayerId who) throws Exception {
        return request(who, MockMvcRequestBuilders.get("/room/" + code + "/export"));
    }
}
