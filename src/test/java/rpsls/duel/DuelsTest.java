package rpsls.duel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static rpsls.rules.Seat.GUEST;
import static rpsls.rules.Weapon.LIZARD;
import static rpsls.rules.Weapon.ROCK;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.transaction.support.TransactionTemplate;
import rpsls.limits.LimitReached;
import rpsls.match.MatchHistory;
import rpsls.match.MatchId;
import rpsls.match.Snapshot;
import rpsls.match.StoredMatch;
import rpsls.match.Throw;
import rpsls.opponent.OpponentKind;
import rpsls.player.PlayerId;
import rpsls.rules.Format;
import rpsls.rules.Refusal;
import rpsls.rules.Score;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;
import rpsls.storage.ChangeListeners;
import rpsls.storage.Sweeper;
import rpsls.support.Race;
import rpsls.support.StorageTest;

class DuelsTest extends StorageTest {

    @Autowired
    Duels duels;

    @Autowired
    DuelTable table;

    @Autowired
    DuelReader reader;

    @Autowired
    MatchHistory history;

    @Autowired
    Sweeper sweeper;

    @Autowired
    Invites invites;

    @Autowired
    DuelLists lists;

    @Autowired
    ChangeListeners changes;

    @Autowired
    TransactionTemplate transactions;

    private final PlayerId friend = newPlayer();

    @Race
    @Test
    void ofManyWhoPressJoinTogetherOneIsTheGuest() throws Exception {
        MatchId id = invite();
        List<PlayerId> rivals = Stream.generate(StorageTest::newPlayer).limit(8).toList();

        List<Optional<Refusal>> results = race(rivals.stream()
                .<Callable<Optional<Refusal>>>map(rival -> () -> invites.join(rival, id))
                .toList());

        List<PlayerId> seated = IntStream.range(0, 8)
                .filter(i -> results.get(i).isEmpty())
                .mapToObj(rivals::get)
                .toList();
        assertThat(seated).containsExactly(find(id).guest());
    }

    @Test
    void theSeatIsNotForTheHostNorAfterCancellingNorAfterADay() {
        MatchId cancelled = invite();
        MatchId lapsed = invite();
        assertThat(invites.join(player, lapsed)).contains(Refusal.STALE);

        duels.act(player, cancelled, DuelAction.CANCEL_INVITE);
        assertThat(invites.join(friend, cancelled)).contains(Refusal.STALE);

        clock.advance(Duration.ofHours(23));
        assertThat(lists.unfinished(player)).extracting(Duel::id).containsExactly(lapsed);
        clock.advance(Duration.ofHours(1));
        assertThat(invites.join(friend, lapsed)).contains(Refusal.STALE);
        assertThat(lists.unfinished(player)).isEmpty();
    }

    @Test
    void aMoveIsFinalAndTheOtherSideSeesOnlyThatItWasMade() {
        MatchId id = duel();

        duels.play(player, new Throw(id, 1, LIZARD));

        assertThat(duels.play(player, new Throw(id, 1, ROCK))).contains(Refusal.ALREADY_MOVED);
        assertThat(Stream.of(player, friend, newPlayer()).map(viewer -> find(id).snapshot(viewer, List.of())))
                .extracting(Snapshot::locked, Snapshot::opponentMoved)
                .containsExactly(tuple(LIZARD, false), tuple(null, true), tuple(null, false));
    }

    @Test
    void aStrangerCannotMoveResignClaimCancelOrRematchForAPlayer() {
        MatchId id = duel();
        clock.advance(Duration.ofMinutes(5));
        StoredMatch before = find(id);
        PlayerId stranger = newPlayer();

        assertThat(duels.play(stranger, new Throw(id, 1, ROCK))).contains(Refusal.NOT_SEATED);
        assertThat(duels.act(stranger, id, DuelAction.RESIGN)).contains(Refusal.NOT_SEATED);
        assertThat(duels.act(stranger, id, DuelAction.CLAIM)).contains(Refusal.NOT_SEATED);
        assertThat(duels.act(stranger, id, DuelAction.CANCEL_INVITE)).contains(Refusal.NOT_SEATED);
        assertThat(duels.act(stranger, id, DuelAction.REMATCH)).contains(Refusal.NOT_SEATED);
        assertThat(find(id)).isEqualTo(before);
    }

    @Race
    @Test
    void twoPressesOfRematchTogetherMakeOneRematchThatCarriesTheTally() throws Exception {
        MatchId id = duel();
        duels.act(friend, id, DuelAction.RESIGN);

        race(List.of(
                () -> duels.act(player, id, DuelAction.REMATCH),
                () -> duels.act(friend, id, DuelAction.REMATCH),
                () -> duels.act(friend, id, DuelAction.REMATCH)));

        Duel rematch = table.latest(id).orElseThrow();
        assertThat(lists.unfinished(player)).containsExactly(rematch);
        assertThat(rematch.earlier()).isEqualTo(new Score(0, 1, 0));
        assertThat(rematch.offeredBy()).isEmpty();
        assertThat(rematch.stored().seatOf(friend)).contains(GUEST);
    }

    /** The race in this can fail only on PostgreSQL, but the rest of it on SQLite too. */
    @Test
    void fiftyDuelsAtOnceEndWithTheRightScoresAndLeaveNoListener() throws Exception {
        int listenersBefore = changes.count();
        List<MatchId> ids = new ArrayList<>();
        List<Callable<Void>> sides = new ArrayList<>();
        for (int i = 0; i < 50; i++) {
            PlayerId host = newPlayer();
            PlayerId guest = newPlayer();
            MatchId id = invites.invite(host, Variant.LIZARD_SPOCK, Format.TEN_ROUNDS);
            invites.join(guest, id);
            ids.add(id);
            sides.add(() -> playOut(host, id, round -> ROCK));
            sides.add(() -> playOut(guest, id, Variant.LIZARD_SPOCK::at));
        }

        race(sides);

        assertThat(ids).allSatisfy(id -> {
            assertThat(find(id).match().score()).isEqualTo(new Score(10, 4, 4));
            assertThat(history.rounds(id, 1, 99)).hasSize(10);
        });
        assertThat(changes.count()).isEqualTo(listenersBefore);
    }

    @Test
    void aChangeIsAnnouncedOnlyOnceItIsCommitted() throws Exception {
        MatchId id = duel();
        Semaphore told = new Semaphore(0);
        Runnable unsubscribe = changes.subscribe(DuelChange.of(id), told::release);

        transactions.executeWithoutResult(transaction -> {
            duels.act(player, id, DuelAction.RESIGN);
            transaction.setRollbackOnly();
        });
        assertThat(told.tryAcquire(100, TimeUnit.MILLISECONDS)).isFalse();
        duels.act(player, id, DuelAction.RESIGN);

        assertThat(told.tryAcquire(1, TimeUnit.MINUTES)).isTrue();
        unsubscribe.run();
    }

    @Test
    void aFirstThrowKeepsItsPlayerEvenIfTheDuelEndsBeforeTheReveal() {
        MatchId id = duel();

        duels.play(player, new Throw(id, 1, ROCK));
        duels.act(friend, id, DuelAction.RESIGN);

        assertThat(reviewTime(player).isPresent()).isFalse();
        assertThat(reviewTime(friend).isPresent()).isTrue();
    }

    @Test
    void aLateJoinGivesTheHostANewDay() {
        MatchId id = invite();
        long due = reviewTime(player).orElseThrow();
        clock.advance(Duration.ofHours(23));

        invites.join(friend, id);

        assertThat(reviewTime(player).orElseThrow()).isGreaterThan(due);
    }

    @Test
    void theSweepTakesOldPresenceAndLeavesADuelHoweverOld() {
        MatchId id = duel();
        sweeper.sweep();
        assertThat(exists("presence", "match_id", id)).isTrue();
        Stream.of(player, friend).forEach(who -> duelDriver.play(who, id, 1, ROCK));

        clock.advance(Duration.ofDays(40));
        sweeper.sweep();

        assertThat(exists("presence", "match_id", id)).isFalse();
        assertThat(exists("matches", "id", id)).isTrue();
    }

    private Optional<Long> reviewTime(PlayerId who) {
        return jdbc.sql("select review_at from players where id = ? and review_at is not null")
                .param(who.text())
                .query(Long.class)
                .optional();
    }

    @Test
    void aSoloMatchIsNoDuel() {
        MatchId solo = soloDriver.start(player, OpponentKind.RANDOM, Format.ENDLESS, Variant.CLASSIC);

        assertThat(duels.play(player, new Throw(solo, 1, ROCK))).isPresent();
        assertThat(duels.act(player, solo, DuelAction.RESIGN)).isPresent();
        assertThat(invites.join(friend, solo)).isPresent();
        assertThat(reader.read(solo, player)).isEmpty();
    }

    @Test
    void unfinishedDuelsAreBounded() {
        List<MatchId> made = Stream.generate(this::invite).limit(50).toList();
        MatchId friends = invites.invite(friend, Variant.CLASSIC, Format.ENDLESS);

        assertThatThrownBy(this::invite).isInstanceOf(LimitReached.class);
        assertThatThrownBy(() -> invites.join(player, friends)).isInstanceOf(LimitReached.class);

        duels.act(player, made.get(0), DuelAction.CANCEL_INVITE);
        assertThat(invites.join(player, friends)).isEmpty();
    }

    /** Plays as a page does: it waits to be told of a change, then reads for itself. */
    private Void playOut(PlayerId who, MatchId id, IntFunction<Weapon> weapon) throws InterruptedException {
        Semaphore changed = new Semaphore(0);
        Runnable unsubscribe = changes.subscribe(DuelChange.of(id), changed::release);
        for (int round = 1; round <= 10; round++) {
            assertThat(duels.play(who, new Throw(id, round, weapon.apply(round))))
                    .isEmpty();
            while (find(id).match().score().rounds() < round) {
                changed.acquire();
            }
        }
        unsubscribe.run();
        return null;
    }

    private MatchId invite() {
        return invites.invite(player, Variant.LIZARD_SPOCK, Format.FIRST_TO_3);
    }

    private MatchId duel() {
        MatchId id = invite();
        invites.join(friend, id);
        return id;
    }

    private StoredMatch find(MatchId id) {
        return table.find(id).orElseThrow().stored();
    }
}
