package rpsls.duel;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.transaction.support.TransactionTemplate;
import rpsls.match.MatchId;
import rpsls.player.Name;
import rpsls.rules.Refusal;
import rpsls.storage.Sweeper;
import rpsls.support.HistoryTest;

class RematchTest extends HistoryTest {
    @Autowired
    Duels duels;

    @Autowired
    DuelReader reader;

    @Autowired
    Sweeper sweeper;

    @Autowired
    TransactionTemplate transactions;

    private MatchId id;

    @BeforeEach
    void finishADuel() {
        players.setName(player, Name.of("Bo"));
        id = startDuel("Amy");
        duelDriver.resign(friend, id);
    }

    @Test
    void decliningClearsTheBadgeAndTellsTheOtherOnce() {
        duelDriver.rematch(friend, id);
        open("duel/" + id);
        assertThat(text("your-move")).endsWith("1");

        click("decline-rematch");

        eventually(() -> assertThat(isShown("your-move")).isFalse());
        assertThat(text("rematch")).isEqualTo("Rematch");
        openSessionOf(friend);
        open("duel");
        assertThat(text("list-new-result")).contains("Bo", "Passed on the rematch");
        open("duel/" + id);
        assertThat(text("remark")).isEqualTo("Bo passed on the rematch.");
        assertThat(exists("listed_duels", "match_id", id)).isFalse();
    }

    @Test
    void whoeverWaitsOnThePageSeesTheOfferDeclinedAndTheOtherMayThinkAgain() {
        open("duel/" + id);
        click("rematch");
        assertThat(isShown("decline-rematch")).isFalse();

        duels.act(friend, id, DuelAction.DECLINE_REMATCH);
        eventually(() -> assertThat(text("remark")).isEqualTo("Amy passed on the rematch."));

        duelDriver.rematch(friend, id);
        eventually(() -> assertThat(text("remark")).isEqualTo("Amy wants a rematch!"));
    }

    @Test
    void onlyTheFriendsStandingOfferCanBeDeclined() {
        assertThat(duels.act(player, id, DuelAction.DECLINE_REMATCH)).contains(Refusal.STALE);
        duelDriver.rematch(player, id);
        assertThat(duels.act(player, id, DuelAction.DECLINE_REMATCH)).contains(Refusal.STALE);
    }

    /** The second act begins before the first has committed. Only PostgreSQL lets it: SQLite's one connection makes it wait. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anOfferGetsItsBadgeThoughTheFriendsPageIsDroppingTheDuelFromItsList(boolean offerFirst) {
        Runnable offer = () -> duelDriver.rematch(friend, id);
        Runnable drop = () -> duels.markEndingSeen(player, id);

        CompletableFuture<Void> second = transactions.execute(first -> {
            (offerFirst ? offer : drop).run();
            CompletableFuture<Void> begun = CompletableFuture.runAsync(offerFirst ? drop : offer);
            begun.copy().completeOnTimeout(null, 300, TimeUnit.MILLISECONDS).join();
            return begun;
        });

        assertThat(second).succeedsWithin(Duration.ofMinutes(1));
        assertThat(reader.waiting(player).forYou()).isOne();
    }

    @Test
    void aLapsedOfferIsTakenOffTheListsByTheSweepAndNotByReadingThem() {
        duels.markEndingSeen(player, id);
        duelDriver.rematch(friend, id);
        clock.advance(Duration.ofHours(25));

        assertThat(reader.lists(player).duels()).isEmpty();
        assertThat(reader.waiting(friend).forYou()).isZero();
        assertThat(exists("listed_duels", "match_id", id)).isTrue();

        sweeper.sweep();
        assertThat(exists("listed_duels", "match_id", id)).isFalse();
    }
}
