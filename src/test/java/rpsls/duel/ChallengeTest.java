package rpsls.duel;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.LIZARD;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;
import static rpsls.rules.Weapon.SPOCK;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import rpsls.match.MatchHistory;
import rpsls.match.MatchId;
import rpsls.match.Throw;
import rpsls.player.Name;
import rpsls.rules.Refusal;
import rpsls.rules.Sha256;
import rpsls.rules.Weapon;
import rpsls.storage.Sweeper;
import rpsls.support.HistoryTest;
import rpsls.support.Race;

class ChallengeTest extends HistoryTest {
    private static final Weapon[] THROWS = {ROCK, LIZARD, LIZARD, SPOCK, LIZARD};

    @Autowired
    Invites invites;

    @Autowired
    Duels duels;

    @Autowired
    DuelReader reader;

    @Autowired
    MatchHistory history;

    @Autowired
    Sweeper sweeper;

    @Test
    void fiveThrowsMakeTheLinkAndAReloadOnTheWayLosesNone() {
        open("duel");
        tap("create-challenge");
        MatchId id = matchOnShow();
        Stream.of("rock", "paper").forEach(this::click);

        openSessionOf(player);
        open("duel/" + id);
        assertThat(pageText()).contains("Throw 3 of 5");
        assertThat(invites.join(friend, id)).contains(Refusal.STALE);
        Stream.of("rock", "rock", "spock").forEach(this::click);

        assertThat(text("invite-link")).endsWith("/duel/" + id);
        assertThat(invites.throwAhead(player, new Throw(id, 1, ROCK))).isPresent();
    }

    @Test
    void theFriendPlaysItOutAloneAndEachSealOpensToTheHashShownBefore() {
        open("duel/" + duelDriver.challenge(friend, THROWS));
        tap("join");

        for (Weapon theirs : THROWS) {
            String hash = find("seal").getElement().getAttribute("data-hash");
            click("scissors");
            assertThat(hook("opponent")).isEqualTo(theirs.slug());
            assertThat(Sha256.hex(find("seal").getElement().getAttribute("data-opened")))
                    .isEqualTo(hash);
        }

        assertThat(hook("result")).isEqualTo("win");
        assertThat(isShown("rematch")).isFalse();
        click("challenge-back");
        assertThat(pageText()).contains("Throw 1 of 5");
    }

    @Test
    void theSenderIsToldAndSeesItUnfoldOnce() {
        MatchId id = duelDriver.challenge(player, THROWS);
        duelDriver.join(friend, id);
        IntStream.rangeClosed(1, 5).forEach(round -> duelDriver.play(friend, id, round, SCISSORS));

        openSessionOf(player);
        assertThat(text("your-move")).contains("1");
        open("duel");
        assertThat(text("list-your-move")).contains("Answered").doesNotContain("2–3");
        open("duel/" + id);
        List<String> rounds = new ArrayList<>();
        while (!hook("state").equals("finished")) {
            rounds.add(hook("rounds"));
            pulse();
        }

        assertThat(rounds).containsExactly("1", "2", "3", "4", "5");
        assertThat(reader.waiting(player).forYou()).isZero();
        assertThat(history.newestFirst(player, null, 9))
                .singleElement()
                .satisfies(match -> assertThat(match.computer()).isEmpty());
    }

    @Test
    void noThrowIsShownToAnotherBeforeItsRound() {
        MatchId id = duelDriver.challenge(friend, THROWS);
        duelDriver.join(player, id);
        duelDriver.play(player, id, 1, PAPER);

        assertThat(Stream.of(player, newPlayer())
                        .map(viewer -> reader.read(id, viewer).orElseThrow().toString()))
                .allSatisfy(all -> assertThat(all).contains("ROCK").doesNotContainPattern("LIZARD[^_]|[^_]SPOCK"));
        open("matches/" + id);
        assertThat(pageText()).contains("Paper covers Rock").doesNotContain("Lizard", "Spock");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3})
    void theSenderCannotThrowAgainNorClaimAndTheFriendCanOnlyPlayOrResign(int answered) {
        MatchId id = duelDriver.challenge(player, THROWS);
        duelDriver.join(friend, id);
        IntStream.rangeClosed(1, answered).forEach(round -> duelDriver.play(friend, id, round, SCISSORS));
        clock.advance(Duration.ofDays(1));

        assertThat(duels.play(player, new Throw(id, answered + 1, PAPER))).contains(Refusal.ALREADY_MOVED);
        assertThat(duels.act(player, id, DuelAction.CLAIM)).isPresent();
        assertThat(reader.read(id, friend).orElseThrow().allowed()).containsExactly(DuelAction.RESIGN);
    }

    @Test
    void oneThatIsLeftHalfMadeIsTheSendersMoveAndCanBeWithdrawn() {
        MatchId id = duelDriver.challenge(player, ROCK, PAPER);
        open("duel");
        assertThat(text("list-your-move")).contains("Not ready yet");

        open("duel/" + id);
        clickAndConfirm("cancel-challenge");

        assertThat(pageText()).contains("was cancelled");
        assertThat(reader.lists(player).duels()).isEmpty();
    }

    @Test
    void theStatsKeepTheResultFromTheSenderUntilTheyHaveWatchedIt() {
        players.setName(friend, Name.of("Amy"));
        playEndless(List.of(ROCK));
        MatchId id = duelDriver.challenge(player, THROWS);
        duelDriver.join(friend, id);
        IntStream.rangeClosed(1, 5).forEach(round -> duelDriver.play(friend, id, round, SCISSORS));

        open("stats");
        assertThat(pageText())
                .contains("No spoilers here", "your last round with")
                .doesNotContain("Amy", "2–3");
        assertThat(text("record")).doesNotContain("Friends");

        duels.markEndingSeen(player, id);
        openSessionOf(player);
        open("stats");
        assertThat(text("past-matches")).contains("Amy", "2–3");
    }

    @Test
    void theSenderIsToldOnceThatItHasLapsedAndItIsSweptAwayAMonthOn() {
        MatchId id = duelDriver.challenge(player, THROWS);
        open("duel");

        clock.advance(Duration.ofDays(7).plusSeconds(1));
        pulse();
        assertThat(text("your-move")).endsWith("1");
        assertThat(text("list-your-move")).contains("Lapsed");

        open("duel/" + id);
        assertThat(pageText()).contains("Nobody joined in time");
        assertThat(reader.waiting(player).forYou()).isZero();

        sweeper.sweep();
        assertThat(exists("matches", "id", id)).isTrue();
        clock.advance(Duration.ofDays(23));
        sweeper.sweep();
        assertThat(exists("matches", "id", id)).isFalse();
    }

    @Test
    void itLastsAWeekUnlessItIsWithdrawn() {
        List<MatchId> ids = Stream.generate(() -> duelDriver.challenge(player, THROWS))
                .limit(3)
                .toList();
        duels.act(player, ids.get(0), DuelAction.CANCEL_INVITE);

        clock.advance(Duration.ofDays(7).minusMinutes(1));
        assertThat(invites.join(friend, ids.get(0))).isPresent();
        assertThat(invites.join(friend, ids.get(1))).isEmpty();
        clock.advance(Duration.ofMinutes(1));
        assertThat(invites.join(friend, ids.get(2))).isPresent();
    }

    @Test
    void friendsShowsTheSenderNoScoreWhileItIsHalfAnswered() {
        MatchId id = duelDriver.challenge(player, THROWS);
        duelDriver.join(friend, id);
        duelDriver.play(friend, id, 1, SCISSORS);

        open("duel");
        assertThat(text("list-their-move")).contains("Being answered").doesNotContain("–");

        openSessionOf(friend);
        open("duel");
        assertThat(text("list-your-move")).contains("0–1");
    }

    @Race
    @Test
    void twoTabsThatAnswerTogetherPlayOneRound() throws Exception {
        MatchId id = duelDriver.challenge(friend, THROWS);
        duelDriver.join(player, id);

        List<Optional<Refusal>> refusals =
                race(Collections.nCopies(4, () -> duels.play(player, new Throw(id, 1, PAPER))));

        assertThat(refusals).filteredOn(Optional::isEmpty).hasSize(1);
        assertThat(history.rounds(id, 1, 5)).hasSize(1);
    }
}
