package rpsls.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.beans.factory.annotation.Autowired;
import rpsls.player.Name;
import rpsls.player.PlayerId;
import rpsls.rules.Melee;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;
import rpsls.support.HistoryTest;

/** The base of room tests: the player hosts, and friends are seated by name. */
abstract class RoomTest extends HistoryTest {
    static final RoomOptions WINNER = RoomOptions.DEFAULT;

    static RoomOptions classic(Melee.Goal goal, String question) {
        return new RoomOptions(goal, Variant.CLASSIC, question, WINNER.length(), RoomOptions.Timer.OFF, false);
    }

    @Autowired
    Rooms rooms;

    @Autowired
    RoomGames games;

    @Autowired
    RoomReader reader;

    RoomCode code;

    /** Each test has a minute of its own, since wrong codes are counted by the minute. */
    @BeforeEach
    void waitAMinute() {
        clock.advance(Duration.ofMinutes(1));
    }

    PlayerId seat(String name) {
        PlayerId who = newPlayer();
        players.setName(who, Name.of(name));
        rooms.join(who, code);
        return who;
    }

    RoomSnapshot seenBy(PlayerId viewer) {
        return reader.read(code, viewer).orElseThrow();
    }

    Room room() {
        return seenBy(player).room();
    }

    void start() {
        games.start(player, code, room().moment(), Set.of());
    }

    boolean play(PlayerId who, Weapon weapon) {
        return games.play(who, code, room().moment(), weapon);
    }

    /** One round, in which each player throws the weapon at the same position. */
    void round(List<PlayerId> who, Weapon... weapons) {
        IntStream.range(0, weapons.length)
                .forEach(index ->
                        assertThat(play(who.get(index), weapons[index])).isTrue());
    }

    List<PlayerId> seatAll(String... names) {
        return Stream.of(names).map(this::seat).toList();
    }

    /** The text of each item of a list on the page. */
    static List<String> items(String id) {
        return Jsoup.parse(find(id).getElement().getProperty("innerHTML", ""))
                .select("li")
                .eachText();
    }
}
