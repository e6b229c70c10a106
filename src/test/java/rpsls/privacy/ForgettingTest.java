package rpsls.privacy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static rpsls.rules.Weapon.ROCK;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.mock.web.MockHttpServletResponse;
import rpsls.match.MatchId;
import rpsls.player.Name;
import rpsls.player.PlayerId;
import rpsls.rules.Sha256;
import rpsls.storage.Database;
import rpsls.support.HistoryTest;
import rpsls.support.Programs;

class ForgettingTest extends HistoryTest {
    @Autowired
    Erasure erasure;

    @Autowired
    Database database;

    @Test
    void aFormFromElsewhereForgetsNobodyAndLeavesTheCookie() throws Exception {
        MatchId played = playEndless(List.of(ROCK));

        MockHttpServletResponse reply = submitForgetMe(player, "guessed");

        assertThat(reply.getRedirectedUrl()).isEqualTo("forget");
        assertThat(reply.getCookies()).isEmpty();
        assertThat(exists("matches", "id", played)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aDuelGoesWithTheSecondOfItsPlayersToBeForgotten(boolean hostFirst) throws Exception {
        MatchId duel = startDuel("Amy");
        playDuel(duel, 1, ROCK, ROCK);

        forgetMe(hostFirst ? friend : player);
        assertThat(exists("matches", "id", duel)).isTrue();
        forgetMe(hostFirst ? player : friend);

        assertThat(exists("matches", "id", duel)).isFalse();
    }

    @Test
    void aLongHistoryGoesInBatches() throws Exception {
        MatchId played = playEndless(Collections.nCopies(Erasure.BATCH + 5, ROCK));

        assertThat(erasure.deleteSomeRounds(player)).isTrue();
        assertThat(jdbc.sql("select count(*) from rounds where match_id = ?")
                        .param(played.text())
                        .query(Integer.class)
                        .single())
                .isEqualTo(5);

        forgetMe(player);
        assertThat(exists("rounds", "match_id", played)).isFalse();
    }

    @Test
    @org.junit.jupiter.api.Tag("sqlite")
    void theNameIsGoneFromSqlitesFiles() throws Exception {
        String name = "Zebedee Quux";
        players.setName(player, Name.of(name));
        playDuel(startDuel("Amy"), 1, ROCK, ROCK);
        assertThat(bytesOnDisk()).contains(name);

        forgetMe(player);

        await().until(() -> !bytesOnDisk().contains(name));
    }

    /** By another process, because closing a file would drop this one's locks on it. */
    private String bytesOnDisk() {
        return Programs.run(List.of("cat", database.location() + "/rpsls.db", database.location() + "/rpsls.db-wal"));
    }

    @Test
    void thePageSaysForgottenOnlyToTheBrowserThatWas() throws Exception {
        playEndless(List.of(ROCK));
        open("stats/forgotten");
        assertThat(pageText()).contains("Forget you?");

        MockHttpServletResponse reply =
                submitForgetMe(player, find("confirm-forget").getElement().getAttribute("value"));
        openSessionOf(friend);
        open("stats/" + reply.getRedirectedUrl());
        assertThat(pageText()).doesNotContain("You are forgotten");

        openSessionOf(new PlayerId(Sha256.hex(reply.getCookie("rpsls_player").getValue())));
        open("stats/" + reply.getRedirectedUrl());
        assertThat(pageText()).contains("You are forgotten");
    }

    @Test
    void someoneOfWhomNothingIsStoredIsToldThatAndKeepsTheirCookie() throws Exception {
        open("stats/forget");
        String token = find("confirm-forget").getElement().getAttribute("value");
        submitForgetMe(player, token);

        MockHttpServletResponse again = submitForgetMe(player, token);
        open("stats/" + again.getRedirectedUrl());

        assertThat(again.getCookies()).isEmpty();
        assertThat(pageText()).contains("Nothing is stored about you").doesNotContain("forgotten");
    }

    @Test
    void forgetMeAndTheExportSayWhatTheyCover() {
        open("stats");
        assertThat(pageText()).contains("The export leaves out rooms.");

        open("stats/forget");
        assertThat(pageText()).contains("puzzles and streak", "You leave your circles and rooms");
    }
}
