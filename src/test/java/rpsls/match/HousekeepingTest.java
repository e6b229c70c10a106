package rpsls.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rpsls.rules.Weapon.ROCK;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import rpsls.opponent.Choice;
import rpsls.player.PlayerId;
import rpsls.rules.Format;
import rpsls.rules.Status;
import rpsls.rules.Variant;
import rpsls.support.StorageTest;

class HousekeepingTest extends StorageTest {

    @Autowired
    SoloMatches solo;

    @Autowired
    Duels duels;

    @Autowired
    Visitors visitors;

    @Test
    void aDayLaterOnlyThoseWhoThrewAreLeft() {
        PlayerId onlooker = newPlayer();
        PlayerId joiner = newPlayer();
        PlayerId waiting = newPlayer();
        solo.play(player, new Throw(start(player), 1, ROCK), round -> new Choice(ROCK));
        String untouched = start(onlooker);
        String invite = duels.invite(onlooker, Variant.CLASSIC, Format.ENDLESS);
        String duel = duels.invite(waiting, Variant.CLASSIC, Format.ENDLESS);
        duels.join(joiner, duel);
        duels.play(waiting, new Throw(duel, 1, ROCK));

        clock.advance(Duration.ofHours(23));
        visitors.sweep();
        assertThat(Stream.of(onlooker, joiner)).allMatch(who -> exists("players", "id", who.hash()));
        clock.advance(Duration.ofHours(1));
        visitors.sweep();

        assertThat(Stream.of(player, onlooker, joiner, waiting).filter(who -> exists("players", "id", who.hash())))
                .containsExactly(player, waiting);
        assertThat(Stream.of(untouched, invite, duel).filter(id -> exists("matches", "id", id)))
                .containsExactly(duel);
        assertThat(duels.find(duel).orElseThrow().match().status()).isEqualTo(Status.GUEST_RESIGNED);
    }

    @Test
    void newMatchesAreBoundedByTheMinute() {
        IntStream.range(0, 120).forEach(match -> start(player));
        Optional<StoredMatch> current = solo.current(player);

        assertThatThrownBy(() -> start(player)).isInstanceOf(LimitReached.class);
        assertThat(solo.current(player)).isEqualTo(current);

        clock.advance(Duration.ofMinutes(1));
        assertThat(start(player)).isNotEqualTo(current.orElseThrow().id());
    }

    @Test
    void unfinishedDuelsAreBounded() {
        List<String> invites = Stream.generate(() -> duels.invite(player, Variant.CLASSIC, Format.ENDLESS))
                .limit(50)
                .toList();
        String friends = duels.invite(newPlayer(), Variant.CLASSIC, Format.ENDLESS);

        assertThatThrownBy(() -> duels.invite(player, Variant.CLASSIC, Format.ENDLESS))
                .isInstanceOf(LimitReached.class);
        assertThatThrownBy(() -> duels.join(player, friends)).isInstanceOf(LimitReached.class);

        duels.cancel(player, invites.get(0));
        assertThat(duels.join(player, friends).refusal()).isEmpty();
    }

    private String start(PlayerId who) {
        return solo.start(who, solo.current(who).orElse(null), SoloSettings.DEFAULT, null, new Choice(ROCK))
                .orElseThrow()
                .id();
    }
}
