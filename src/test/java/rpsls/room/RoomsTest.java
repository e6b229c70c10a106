package rpsls.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rpsls.room.WrongCodes.AskedIn.HTML;
import static rpsls.room.WrongCodes.AskedIn.LIVE_PAGE;
import static rpsls.rules.Weapon.LIZARD;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import rpsls.devices.DevicesDriver;
import rpsls.limits.LimitReached;
import rpsls.limits.Network;
import rpsls.player.Name;
import rpsls.player.PlayerId;
import rpsls.room.WrongCodes.AskedIn;
import rpsls.room.WrongCodes.Asker;
import rpsls.room.game.Moment;
import rpsls.room.game.Phase;
import rpsls.rules.Refusal;
import rpsls.storage.Outage;
import rpsls.storage.Sweeper;
import rpsls.support.Race;
import rpsls.support.SqlLog;

class RoomsTest extends RoomTest {
    @Autowired
    Sweeper cleanup;

    @Autowired
    RoomTable table;

    @Autowired
    DevicesDriver devices;

    @BeforeEach
    void makeARoom() {
        code = create(player, WINNER, true);
    }

    @Test
    void aThrowIsFinal() {
        PlayerId amy = seat("Amy");
        start();

        play(amy, LIZARD);
        assertThat(games.play(amy, code, board().moment(), ROCK)).contains(Refusal.ALREADY_MOVED);

        play(player, PAPER);
        assertThat(seenBy(friend).chosen().orElseThrow().name()).contains(new Name("Amy"));
    }

    @Race
    @RepeatedTest(5)
    void racingLastThrowsAndRevealMakeOneReveal() throws Exception {
        List<PlayerId> all = List.of(player, seat("Amy"), seat("Bo"), seat("Cy"));
        start();
        Moment seen = board().moment();
        Callable<Boolean> reveal = () -> {
            games.reveal(player, code, seen);
            return false;
        };

        List<Boolean> taken = race(Stream.concat(
                        all.stream()
                                .map(who ->
                                        () -> games.play(who, code, seen, ROCK).isEmpty()),
                        Stream.of(reveal, reveal))
                .toList());

        assertThat(board().rounds()).isOne();
        assertThat(board().last().atRandom()).isEqualTo(4 - Collections.frequency(taken, true));
        assertThat(seenBy(player).roster())
                .hasSize(4)
                .allMatch(
                        entrant -> entrant.last().isPresent() && !seenBy(player).hasThrown(entrant.number()));
    }

    /** The race in this can fail only on PostgreSQL, but the rest of it on SQLite too. */
    @Test
    void ofManyWhoJoinTogetherAHundredGetPlacesAndPhonesReadNoList() throws Exception {
        IntStream.range(0, 95).forEach(other -> seat(""));

        List<Boolean> seated = race(
                Collections.nCopies(8, () -> members.join(newPlayer(), code).isEmpty()));

        assertThat(seated).filteredOn(Boolean::booleanValue).hasSize(4);
        assertThat(seenBy(player).roster()).hasSize(100);
        assertThat(seenBy(friend).roster()).isEmpty();
        assertThat(members.join(newPlayer(), code)).contains(Refusal.ROOM_FULL);
    }

    @Test
    void noTwoPlayersLookAlikeNamedOrNot() {
        Stream.of("", "Amy", "amy", "Ámy ", "Player #1", "Amy #4", "Player").forEach(this::seat);

        assertThat(names())
                .containsExactly(
                        "Player #1", "Player #2", "Amy", "amy #4", "Ámy #5", "Player #1 #6", "Amy #4 #7", "Player");
    }

    @Test
    void onlyTheHostStartsRevealsRemovesOrClosesAndNobodyLeavesAGameUnderWay() {
        start();
        assertThat(room().phase()).as("with one player").isEqualTo(Phase.LOBBY);
        PlayerId amy = seat("Amy");
        PlayerId bo = seat("Bo");

        games.start(amy, code, board().moment(), Set.of());
        members.remove(amy, code, 3);
        rooms.close(amy, code);
        assertThat(room().phase()).isEqualTo(Phase.LOBBY);
        assertThat(board().players().size()).isEqualTo(3);

        members.remove(player, code, 3);
        start();
        games.reveal(amy, code, board().moment());
        members.leave(amy, code);
        games.cancel(amy, code, board().moment());
        rooms.close(player, code);
        assertThat(board().rounds()).isZero();
        assertThat(board().players().size()).isEqualTo(2);
        assertThat(play(bo, ROCK)).isFalse();
    }

    @Test
    void aPlayerCanTakeOverOnceTheHostHasBeenGoneForTwoMinutes() {
        PlayerId amy = seat("Amy");
        clock.advance(Duration.ofSeconds(119));
        rooms.takeOver(amy, code);
        assertThat(room().host()).contains(player);

        clock.advance(Duration.ofSeconds(1));
        rooms.takeOver(friend, code);
        rooms.takeOver(amy, code);

        assertThat(room().host()).contains(amy);
    }

    @Test
    void aRoomIsDeletedAWeekAfterItsLastUseAndThenThoseWhoOnlyJoinedIt() {
        clock.advance(Duration.ofDays(6));
        PlayerId amy = seat("Amy");
        clock.advance(Duration.ofDays(6));
        cleanup.sweep();
        assertThat(exists("rooms", "code", code)).isTrue();
        assertThat(exists("players", "id", amy.text())).isTrue();

        clock.advance(Duration.ofDays(1));
        cleanup.sweep();

        assertThat(exists("room_members", "code", code)).isFalse();

        clock.advance(Duration.ofDays(1));
        cleanup.sweep();
        assertThat(exists("players", "id", amy.text())).isFalse();
    }

    @Test
    void anOutagePutsARoomsWeekOff() {
        Instant began = clock.instant();
        clock.advance(Duration.ofDays(8));

        table.putOff(new Outage(began, clock.instant()));

        assertThat(table.due(clock.instant())).doesNotContain(code.text());
        assertThat(table.due(clock.instant().plus(Duration.ofDays(7)))).contains(code.text());
    }

    @Test
    void aPlayerHostsTenRoomsAtMost() {
        IntStream.range(0, 9).forEach(more -> create(player, WINNER, false));

        assertThatThrownBy(() -> create(player, WINNER, false)).hasMessage("open-rooms");
        rooms.close(player, code);
        assertThat(create(player, WINNER, false)).isNotEqualTo(code);
    }

    @Test
    void onePupilsWrongCodesKeepOnlyThatPupilOut() {
        IntStream.range(0, 2000).forEach(guess -> guessWrong(atSchool(friend, LIVE_PAGE)));

        assertThatThrownBy(() -> reader.exists(code, atSchool(friend, LIVE_PAGE)))
                .hasMessage("wrong-codes-per-browser");
        assertThat(reader.exists(code, atSchool(new PlayerId("classmate"), LIVE_PAGE)))
                .isTrue();
    }

    @Test
    void aScriptThatKeepsNoCookiesKeepsNobodyOutOfALivePage() {
        IntStream.range(0, 2000).forEach(guess -> guessWrong(atSchool(new PlayerId("script " + guess), HTML)));

        assertThatThrownBy(() -> reader.exists(code, atSchool(friend, HTML))).hasMessage("wrong-codes-per-address");
        assertThat(reader.exists(code, atSchool(friend, LIVE_PAGE))).isTrue();
    }

    @Test
    void farPastWhatASchoolMistypesANetworkFindsOnlyRoomsThatItsPlayersAreIn() {
        IntStream.range(0, 300).forEach(pupil -> guessWrong(atSchool(new PlayerId("pupil " + pupil), LIVE_PAGE)));
        assertThat(reader.exists(code, atSchool(friend, LIVE_PAGE))).isTrue();

        IntStream.range(0, 300).forEach(pupil -> guessWrong(atSchool(new PlayerId("pupil " + pupil), LIVE_PAGE)));

        assertThatThrownBy(() -> reader.exists(code, atSchool(friend, LIVE_PAGE)))
                .hasMessage("wrong-codes-per-address");
        assertThat(reader.exists(code, atSchool(player, LIVE_PAGE))).isTrue();
        assertThat(reader.exists(code, new Asker(friend, new Network("home"), LIVE_PAGE)))
                .isTrue();
    }

    /** Each test has a school of its own, because the reader outlives it. */
    private Asker atSchool(PlayerId who, AskedIn where) {
        return new Asker(who, new Network("school of " + code), where);
    }

    private void guessWrong(Asker asker) {
        try {
            assertThat(reader.exists(new RoomCode("WRONG"), asker)).isFalse();
        } catch (LimitReached refused) {
            assertThat(refused).hasMessageStartingWith("wrong-codes");
        }
    }

    @Test
    void aThrowTakesAsManyStatementsAndWritesAsManyRowsAmongAHundredAsAmongTen() {
        List<List<String>> logs = Stream.of(10, 100)
                .map(size -> {
                    code = create(player, WINNER, true);
                    List<PlayerId> others =
                            Stream.generate(() -> seat("")).limit(size - 1).toList();
                    start();
                    others.stream().skip(1).forEach(other -> play(other, ROCK));
                    Moment now = board().moment();
                    List<String> lines = new ArrayList<>();
                    try (SqlLog unused = new SqlLog(Thread.currentThread(), lines::add)) {
                        games.play(player, code, now, ROCK);
                    }
                    return lines;
                })
                .toList();

        assertThat(logs.get(1))
                .isEqualTo(logs.get(0))
                .containsOnlyOnce("SQL update affected 1 rows")
                .hasSizeLessThan(7);
    }

    @Test
    void readingARoomWritesNothing() {
        List<String> lines = new ArrayList<>();
        try (SqlLog unused = new SqlLog(Thread.currentThread(), lines::add)) {
            seenBy(player);
            reader.roomsOf(player);
        }

        assertThat(lines).isNotEmpty().allMatch(line -> line.contains("[select "));
    }

    @Test
    void aStoredCodeWithVowelsStillOpens() {
        RoomCode old = create(friend, WINNER, false);
        jdbc.sql("update rooms set code = 'YEA34A' where code = ?")
                .param(old.text())
                .update();

        open("room/yea34a");

        assertThat(hook("state")).isEqualTo("lobby");
    }

    @Test
    void forgetMeRemovesTheNameAndTheGameGoesOn() throws Exception {
        PlayerId amy = seat("Amy");
        start();

        forgetMe(amy);

        assertThat(names()).containsExactly("Player #1", "Player #2");
        games.reveal(player, code, board().moment());
        assertThat(board().rounds()).isOne();
    }

    @Test
    void aLinkedDeviceKeepsItsPlaceAndItsRoom() {
        seat("Amy");
        start();

        devices.link(friend, player);

        assertThat(seenBy(friend).hosting()).isTrue();
        assertThat(play(friend, ROCK)).isTrue();
    }

    @Test
    void aBlankNameAndOneThatOnlyLooksLikeAnothersGetANumber() {
        seatAll("Ben", "B\u0435n", "\u3164", "李", "🦎");
        assertThat(names()).containsExactly("Player #1", "Ben", "B\u0435n #3", "Player #4", "李", "🦎");
    }
}
