package rpsls.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static rpsls.rules.Seat.GUEST;
import static rpsls.rules.Seat.HOST;
import static rpsls.rules.Weapon.LIZARD;
import static rpsls.rules.Weapon.ROCK;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Semaphore;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import rpsls.player.PlayerId;
import rpsls.rules.Format;
import rpsls.rules.Refusal;
import rpsls.rules.Score;
import rpsls.rules.Status;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;
import rpsls.support.StorageTest;

class DuelsTest extends StorageTest {

    @Autowired
    Duels duels;

    @Autowired
    Rounds rounds;

    @Autowired
    Presence presence;

    @Autowired
    MatchChanges changes;

    private final PlayerId friend = newPlayer();

    @Test
    void ofManyWhoPressJoinTogetherOneIsTheGuest() throws Exception {
        String id = invite();
        List<PlayerId> rivals = Stream.generate(StorageTest::newPlayer).limit(8).toList();

        List<Result> results = race(rivals.stream()
                .<Callable<Result>>map(rival -> () -> duels.join(rival, id))
                .toList());

        List<PlayerId> seated = IntStream.range(0, 8)
                .filter(i -> results.get(i).refusal().isEmpty())
                .mapToObj(rivals::get)
                .toList();
        assertThat(seated).containsExactly(find(id).guest());
    }

    @Test
    void theSeatIsNotForTheHostNorAfterCancellingNorAfterADay() {
        String cancelled = invite();
        String lapsed = invite();
        assertThat(duels.join(player, lapsed).refusal()).contains(Refusal.SEAT_NOT_FREE);

        duels.cancel(player, cancelled);
        assertThat(duels.join(friend, cancelled).refusal()).contains(Refusal.SEAT_NOT_FREE);

        clock.advance(Duration.ofHours(23));
        assertThat(duels.unfinished(player)).extracting(StoredMatch::id).containsExactly(lapsed);
        clock.advance(Duration.ofHours(1));
        assertThat(duels.join(friend, lapsed).refusal()).contains(Refusal.SEAT_NOT_FREE);
        assertThat(duels.unfinished(player)).isEmpty();
    }

    @Test
    void aMoveIsFinalAndTheOtherSideSeesOnlyThatItWasMade() {
        String id = duel();

        duels.play(player, new Throw(id, 1, LIZARD));

        assertThat(duels.play(player, new Throw(id, 1, ROCK)).refusal()).contains(Refusal.ALREADY_MOVED);
        assertThat(Stream.of(player, friend, newPlayer()).map(viewer -> find(id).snapshot(viewer, List.of())))
                .extracting(Snapshot::locked, Snapshot::opponentMoved)
                .containsExactly(tuple(LIZARD, false), tuple(null, true), tuple(null, false));
    }

    @Test
    void aStrangerCannotMoveResignClaimCancelOrRematchForAPlayer() {
        String id = duel();
        clock.advance(Duration.ofMinutes(5));
        StoredMatch before = find(id);
        PlayerId stranger = newPlayer();

        assertThat(List.of(
                        duels.play(stranger, new Throw(id, 1, ROCK)),
                        duels.resign(stranger, id),
                        duels.claim(stranger, id),
                        duels.cancel(stranger, id),
                        duels.rematch(stranger, id)))
                .containsOnly(new Result.Refused(Refusal.NOT_SEATED));
        assertThat(find(id)).isEqualTo(before);
    }

    @Test
    void theWinCanBeClaimedOnlyAfterTwoMinutesAway() {
        String id = duel();
        assertThat(presence.of(id, GUEST)).isEqualTo(Presence.State.HERE);

        clock.advance(Duration.ofSeconds(11));
        assertThat(presence.of(id, GUEST)).isEqualTo(Presence.State.AWAY);
        clock.advance(Duration.ofSeconds(108));
        assertThat(duels.claim(player, id).refusal()).contains(Refusal.NOT_GONE);
        clock.advance(Duration.ofSeconds(2));
        duels.claim(player, id);

        assertThat(find(id).match().status()).isEqualTo(Status.GUEST_LEFT);
    }

    @Test
    void neitherALateJoinNorADownServerMakesAWinClaimable() {
        String id = invite();
        clock.advance(Duration.ofHours(3));
        duels.join(friend, id);
        assertThat(duels.claim(friend, id).refusal()).contains(Refusal.NOT_GONE);

        clock.advance(Duration.ofHours(3));
        Presence afterRestart = new Presence(jdbc, clock);
        assertThat(afterRestart.of(id, HOST)).isEqualTo(Presence.State.AWAY);

        clock.advance(Duration.ofMinutes(3));
        assertThat(afterRestart.of(id, HOST)).isEqualTo(Presence.State.GONE);
        afterRestart.missedPulse();
        assertThat(afterRestart.of(id, HOST)).isEqualTo(Presence.State.AWAY);
    }

    @Test
    void twoPressesOfRematchTogetherMakeOneRematchThatCarriesTheTally() throws Exception {
        String id = duel();
        duels.resign(friend, id);

        race(List.of(
                () -> duels.rematch(player, id), () -> duels.rematch(friend, id), () -> duels.rematch(friend, id)));

        StoredMatch rematch = find(find(id).series().next());
        assertThat(duels.unfinished(player)).containsExactly(rematch);
        assertThat(rematch.series()).isEqualTo(new Series(1, 0, null, null));
        assertThat(rematch.seatOf(friend)).contains(GUEST);
    }

    @Test
    void fiftyDuelsAtOnceEndWithTheRightScoresAndLeaveNoListener() throws Exception {
        int listenersBefore = changes.listenerCount();
        List<String> ids = new ArrayList<>();
        List<Callable<Void>> sides = new ArrayList<>();
        for (int i = 0; i < 50; i++) {
            PlayerId host = newPlayer();
            PlayerId guest = newPlayer();
            String id = duels.invite(host, Variant.LIZARD_SPOCK, Format.TEN_ROUNDS);
            duels.join(guest, id);
            ids.add(id);
            sides.add(() -> playOut(host, id, round -> ROCK));
            sides.add(() -> playOut(guest, id, Variant.LIZARD_SPOCK::at));
        }

        race(sides);

        assertThat(ids).allSatisfy(id -> {
            assertThat(find(id).match().score()).isEqualTo(new Score(10, 4, 4));
            assertThat(rounds.between(id, 1, 99)).hasSize(10);
        });
        assertThat(changes.listenerCount()).isEqualTo(listenersBefore);
    }

    /** Plays as a page does: it waits to be told of a change, then reads for itself. */
    private Void playOut(PlayerId who, String id, IntFunction<Weapon> weapon) throws InterruptedException {
        Semaphore changed = new Semaphore(0);
        Runnable unsubscribe = changes.subscribe(id, changed::release);
        for (int round = 1; round <= 10; round++) {
            assertThat(duels.play(who, new Throw(id, round, weapon.apply(round)))
                            .refusal())
                    .isEmpty();
            while (find(id).match().score().rounds() < round) {
                changed.acquire();
            }
        }
        unsubscribe.run();
        return null;
    }

    private String invite() {
        return duels.invite(player, Variant.LIZARD_SPOCK, Format.FIRST_TO_3);
    }

    private String duel() {
        String id = invite();
        duels.join(friend, id);
        return id;
    }

    private StoredMatch find(String id) {
        return duels.find(id).orElseThrow();
    }
}
