package rpsls.room;

import java.time.Duration;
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
    static final RoomOptions WINNER = new RoomOptions(Melee.Goal.WINNER, Variant.LIZARD_SPOCK, "");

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
        games.start(player, code, room().moment());
    }

    boolean play(PlayerId who, Weapon weapon) {
        return games.play(who, code, room().moment(), weapon);
    }
}
