package rpsls.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static rpsls.room.WrongCodes.AskedIn.HTML;
import static rpsls.room.WrongCodes.AskedIn.LIVE_PAGE;
import static rpsls.rules.Weapon.LIZARD;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;

import java.time.Duration;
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
import rpsls.board.GameWords;
import rpsls.devices.DevicesDriver;
import rpsls.limits.LimitReached;
import rpsls.limits.Network;
import rpsls.player.Name;
import rpsls.player.PlayerId;
import rpsls.room.WrongCodes.AskedIn;
import rpsls.room.WrongCodes.Asker;
import rpsls.storage.Sweeper;

class RoomsTest extends RoomTest {
    @Autowired
    Sweeper cleanup;

    @Autowired
    DevicesDriver devices;

    @BeforeEach
    void makeARoom() {
        code = rooms.create(player, WINNER, true);
    }

    @Test
    void aThrowIsFinalAndNoSnapshotDependsOnWhichItWas() {
        PlayerId amy = seat("Amy");
        start();

        assertThat(List.of(play(amy, LIZARD), play(amy, ROCK))).containsExactly(true, false);

        assertThat(Stream.of(player, amy, friend).map(viewer -> seenBy(viewer).toString()))
                .noneMatch(all -> all.matches("(?s).*LIZARD[^_].*"));
        play(player, PAPER);
        assertThat(seenBy(friend).chosen().orElseThrow().name()).contains(new Name("Amy"));
    }

    @RepeatedTest(5)
    void racingLastThrowsAndRevealMakeOneReveal() throws Exception {
        List<PlayerId> all = List.of(player, seat("Amy"), seat("Bo"), seat("Cy"));
        start();
        Room.Moment seen = room().moment();
        Callable<Boolean> reveal = () -> {
            games.revealNow(player, code, seen);
            return false;
        };

        List<Boolean> taken = race(Stream.concat(
                        all.stream().map(who -> () -> games.play(who, code, seen, ROCK)), Stream.of(reveal, reveal))
                .toList());

        assertThat(room().rounds()).isOne();
        assertThat(room().drawn()).isEqualTo(4 - Collections.frequency(taken, true));
        assertThat(seenBy(player).named())
                .hasSize(4)
                .allMatch(place -> place.last().isPresent() && !place.hasThrown());
    }

    @Test
    void ofManyWhoJoinTogetherAHundredGetPlacesAndPhonesReadNoList() throws Exception {
        IntStream.range(0, 95).forEach(other -> seat(""));

        List<Boolean> seated =
                race(Collections.nCopies(8, () -> catchThrowable(() -> rooms.join(newPlayer(), code)) == null));

        assertThat(seated).filteredOn(Boolean::booleanValue).hasSize(4);
        assertThat(seenBy(player).named()).hasSize(100);
        assertThat(seenBy(friend).named()).isEmpty();
        assertThatThrownBy(() -> seat("Late")).isInstanceOf(LimitReached.class).hasMessage("room-players");
    }

    @Test
    void noTwoPlayersLookAlikeNamedOrNot() {
        Stream.of("", "Amy", "amy", "Ámy ", "Player #1", "Amy #4", "Player").forEach(this::seat);

        assertThat(seenBy(player).named())
                .hasSize(8)
                .extracting(member -> GameWords.label(member.label()))
                .containsExactly(
                        "Player #1", "Player #2", "Amy", "amy #4", "Ámy #5", "Player #1 #6", "Amy #4 #7", "Player");
    }

    @Test
    void onlyTheHostStartsRevealsRemovesOrClosesAndNobodyLeavesAGameUnderWay() {
        start();
        assertThat(room().stage()).as("with one player").isEqualTo(Room.Stage.LOBBY);
        PlayerId amy = seat("Amy");
        PlayerId bo = seat("Bo");

        games.start(amy, code, room().moment(), Set.of());
        rooms.remove(amy, code, 3);
        rooms.close(amy, code);
        assertThat(List.of(room().stage(), room().players())).containsExactly(Room.Stage.LOBBY, 3);

        rooms.remove(player, code, 3);
        start();
        games.revealNow(amy, code, room().moment());
        rooms.leave(amy, code);
        games.cancel(amy, code, room().game());
        rooms.close(player, code);
        assertThat(List.of(room().rounds(), room().players())).containsExactly(0, 2);
        assertThat(play(bo, ROCK)).isFalse();
    }

    @Test
    void aPlayerCanTakeOverOnceTheHostHasBeenGoneForAMinute() {
        PlayerId amy = seat("Amy");
        clock.advance(Duration.ofSeconds(59));
        rooms.takeOver(amy, code);
        assertThat(room().host()).isEqualTo(player);

        clock.advance(Duration.ofSeconds(1));
        rooms.takeOver(friend, code);
        rooms.takeOver(amy, code);
        rooms.takeOver(player, code);

        assertThat(room().host()).isEqualTo(amy);
    }

    @Test
    void aRoomIsDeletedAWeekAfterItsLastUseAndThenThoseWhoOnlyJoinedIt() {
        clock.advance(Duration.ofDays(6));
        PlayerId amy = seat("Amy");
        clock.advance(Duration.ofDays(6));
        cleanup.sweep();
        assertThat(List.of(exists("rooms", "code", code), exists("players", "id", amy.text())))
                .containsOnly(true);

        clock.advance(Duration.ofDays(1));
        cleanup.sweep();

        assertThat(exists("room_places", "code", code)).isFalse();

        clock.advance(Duration.ofDays(1));
        cleanup.sweep();
        assertThat(exists("players", "id", amy.text())).isFalse();
    }

    @Test
    void aPlayerHostsTenRoomsAtMost() {
        IntStream.range(0, 9).forEach(more -> rooms.create(player, WINNER, false));

        assertThatThrownBy(() -> rooms.create(player, WINNER, false)).hasMessage("open-rooms");
        rooms.close(player, code);
        assertThat(rooms.create(player, WINNER, false)).isNotEqualTo(code);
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
    void forgetMeRemovesTheNameAndTheGameGoesOn() throws Exception {
        PlayerId amy = seat("Amy");
        start();

        forgetMe(amy);

        assertThat(seenBy(player).named())
                .extracting(member -> GameWords.label(member.label()))
                .containsExactly("Player #1", "Player #2");
        games.revealNow(player, code, room().moment());
        assertThat(room().rounds()).isOne();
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
        assertThat(seenBy(player).named())
                .extracting(member -> GameWords.label(member.label()))
                .containsExactly("Player #1", "Ben", "B\u0435n #3", "Player #4", "李", "🦎");
    }
}
