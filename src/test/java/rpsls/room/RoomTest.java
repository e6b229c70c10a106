package rpsls.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.test.web.servlet.request.MockMvcRequestBuilders;
import rpsls.board.GameWords;
import rpsls.player.Name;
import rpsls.player.PlayerId;
import rpsls.room.game.Goal;
import rpsls.room.game.Scoreboard;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;
import rpsls.support.HistoryTest;

/** The base of room tests: the player hosts, and friends are seated by name. */
abstract class RoomTest extends HistoryTest {
    static final RoomOptions WINNER = RoomOptions.DEFAULT;

    static RoomOptions classic(Goal goal, String question) {
        return new RoomOptions(goal, Variant.CLASSIC, question, WINNER.length(), RoomOptions.Timer.OFF, false);
    }

    @Autowired
    Rooms rooms;

    @Autowired
    RoomGames games;

    @Autowired
    RoomReader reader;

    @Autowired
    RoomMembers members;

    RoomCode code;

    /** Each test has a minute of its own, since wrong codes are counted by the minute. */
    @BeforeEach
    void waitAMinute() {
        clock.advance(Duration.ofMinutes(1));
    }

    RoomCode create(PlayerId maker, RoomOptions options, boolean plays) {
        RoomCode made = rooms.create(maker, options);
        if (plays) {
            members.join(maker, made);
        }
        return made;
    }

    Scoreboard board() {
        return room().scoreboard();
    }

    /** Opens the room in a new session of someone's. */
    void visitAs(PlayerId viewer) {
        openSessionOf(viewer);
        open("room/" + code);
    }

    String whySeenBy(PlayerId viewer) {
        visitAs(viewer);
        return text("why");
    }

    /** What everyone in the room is called, in the order of joining. */
    List<String> names() {
        RoomSnapshot view = seenBy(player);
        return view.roster().stream()
                .map(entrant -> GameWords.label(view.label(entrant.number())))
                .toList();
    }

    /** Presses a name on the host's page, by its position from 0. */
    void pressName(int index) {
        fire(find("roster").getElement().getChild(index).getChild(0), "click", eventAfter(1000));
    }

    List<String> exportFor(PlayerId who) throws Exception {
        return request(who, MockMvcRequestBuilders.get("/room/" + code + "/export"))
                .getContentAsString(StandardCharsets.UTF_8)
                .lines()
                .toList();
    }

    PlayerId seat(String name) {
        PlayerId who = newPlayer();
        players.setName(who, Name.of(name));
        members.join(who, code);
        return who;
    }

    RoomSnapshot seenBy(PlayerId viewer) {
        return reader.read(code, viewer).orElseThrow();
    }

    Room room() {
        return seenBy(player).room();
    }

    void start() {
        games.start(player, code, board().moment(), Set.of());
    }

    boolean play(PlayerId who, Weapon weapon) {
        return games.play(who, code, board().moment(), weapon).isEmpty();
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
