package rpsls.solo;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Variant.LIZARD_SPOCK;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.test.web.servlet.request.MockMvcRequestBuilders;
import rpsls.devices.DevicesDriver;
import rpsls.match.MatchId;
import rpsls.match.StoredRound;
import rpsls.match.tells.LatestRounds;
import rpsls.match.tells.Played;
import rpsls.opponent.OpponentKind;
import rpsls.player.PlayerId;
import rpsls.rules.Format;
import rpsls.rules.Weapon;
import rpsls.support.HistoryTest;

/** Linking two browsers interleaves their matches. Whatever reads a history takes its rounds as they were played. */
class OrderOfPlayTest extends HistoryTest {
    @Autowired
    SoloTable table;

    @Autowired
    LatestRounds latest;

    @Autowired
    DevicesDriver devices;

    private final PlayerId phone = newPlayer();

    @Test
    void theMindReaderCountsTheRoundsThatWerePlayedLast() {
        open("?opponent=mind-reader&format=endless");
        IntStream.range(0, 3).forEach(round -> click("rock"));
        playOn(phone, start(phone), Collections.nCopies(10, PAPER));
        devices.link(player, phone);
        open("");
        IntStream.range(0, 12).forEach(round -> click("scissors"));

        openSessionOf(player);
        IntStream.range(0, 2).forEach(round -> click("scissors"));

        assertThat(text("forecast")).contains("It expected Scissors").doesNotContain("Paper in");
        assertThat(weapons(table.latestRounds(player, LIZARD_SPOCK, 15)))
                .startsWith(PAPER, SCISSORS)
                .containsOnlyOnce(PAPER);
    }

    @Test
    void aMindReaderThatWasAlreadyPlayingLearnsWhatTheOtherBrowserPlayed() {
        open("?opponent=mind-reader&format=endless");
        click("rock");
        playOn(phone, start(phone), Collections.nCopies(30, PAPER));
        devices.link(player, phone);

        report("tab-return");
        IntStream.range(0, 2).forEach(round -> click("paper"));

        assertThat(text("forecast")).contains("It expected Paper", "With earlier");
    }

    @Test
    void aMatchThatGoesOnIsReadHoweverManyHaveBegunSinceAndStillIsOnceItIsOver() {
        MatchId laptops = start(player);
        playOn(player, laptops, List.of(ROCK));
        IntStream.range(0, LatestRounds.MATCHES).forEach(match -> {
            clock.advance(Duration.ofSeconds(1));
            playOn(phone, start(phone), List.of(PAPER));
        });
        devices.link(player, phone);
        playOn(player, laptops, List.of(SCISSORS));

        assertThat(weapons(table.latestRounds(player, LIZARD_SPOCK, 2))).containsExactly(PAPER, SCISSORS);
        assertThat(throwsInStats()).startsWith(ROCK).endsWith(PAPER, SCISSORS);

        start(player);

        assertThat(weapons(table.latestRounds(player, LIZARD_SPOCK, 2))).containsExactly(PAPER, SCISSORS);
        assertThat(throwsInStats()).endsWith(PAPER, SCISSORS);
        assertThat(table.left(player).map(SoloMatch::id))
                .as("the match that Undo goes back to")
                .contains(laptops);
    }

    @Test
    void theCrowdTakesTheFirstRoundsThatWereThrownAndNotThoseOfTheFirstBoardThatWasOpened() {
        MatchId laptops = start(player);
        playOn(phone, start(phone), List.of(PAPER));
        playOn(phone, start(phone), List.of(SCISSORS));
        playOn(player, laptops, List.of(ROCK, ROCK));
        devices.link(player, phone);

        assertThat(weapons(table.firstRounds(player, LIZARD_SPOCK, 2))).containsExactly(PAPER, SCISSORS);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void everyWindowOfAnyInterleavingIsWhatWasThrown(long seed) throws Exception {
        Random random = new Random(seed);
        List<PlayerId> browsers = List.of(player, phone, newPlayer());
        browsers.forEach(this::start);
        List<Weapon> thrown = random.ints(60, 0, LIZARD_SPOCK.size())
                .mapToObj(LIZARD_SPOCK::at)
                .toList();
        for (Weapon weapon : thrown) {
            PlayerId who = browsers.get(random.nextInt(browsers.size()));
            playOn(
                    who,
                    random.nextInt(4) == 0
                            ? start(who)
                            : soloDriver.current(who).orElseThrow(),
                    List.of(weapon));
        }
        browsers.stream().skip(1).forEach(other -> devices.link(player, other));

        for (int count = 1; count <= thrown.size(); count++) {
            assertThat(weapons(table.firstRounds(player, LIZARD_SPOCK, count)))
                    .as("the first %d", count)
                    .isEqualTo(thrown.subList(0, count));
            assertThat(weapons(table.latestRounds(player, LIZARD_SPOCK, count)))
                    .as("the last %d", count)
                    .isEqualTo(thrown.subList(thrown.size() - count, thrown.size()));
        }
        assertThat(throwsInStats()).isEqualTo(thrown);
        assertThat(request(player, MockMvcRequestBuilders.get("/stats/export"))
                        .getContentAsString()
                        .lines()
                        .skip(1))
                .extracting(row -> row.split(",", -1)[2])
                .isEqualTo(thrown.stream().map(Weapon::slug).toList());
    }

    private MatchId start(PlayerId who) {
        return soloDriver.start(who, OpponentKind.RANDOM, Format.ENDLESS, LIZARD_SPOCK);
    }

    private void playOn(PlayerId who, MatchId id, List<Weapon> weapons) {
        weapons.forEach(weapon ->
                soloDriver.play(who, id, table.find(id).orElseThrow().stored().rounds() + 1, weapon));
    }

    private List<Weapon> throwsInStats() {
        return latest.played(latest.matchesOf(player, Set.of())).getOrDefault(LIZARD_SPOCK, List.of()).stream()
                .map(Played::yours)
                .toList();
    }

    private static List<Weapon> weapons(List<StoredRound> rounds) {
        return rounds.stream().map(stored -> stored.round().host()).toList();
    }
}
