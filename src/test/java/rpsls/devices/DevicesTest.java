package rpsls.devices;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.devices.DevicesDriver.browserOf;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import rpsls.match.MatchHistory;
import rpsls.match.MatchId;
import rpsls.match.PastMatch;
import rpsls.opponent.OpponentKind;
import rpsls.player.Browsers;
import rpsls.player.ColorScheme;
import rpsls.player.Name;
import rpsls.player.PlayerId;
import rpsls.player.Preferences;
import rpsls.rules.Format;
import rpsls.rules.Sha256;
import rpsls.rules.Variant;
import rpsls.support.HistoryTest;
import rpsls.support.Race;

class DevicesTest extends HistoryTest {
    @Autowired
    Devices devices;

    @Autowired
    Browsers browsers;

    @Autowired
    MatchHistory history;

    private final PlayerId phone = newPlayer();

    @Test
    void theLinkIsStoredHashedAndOnlyItsButtonUsesIt() {
        open("stats");
        tap("link-device");
        String token = text("device-link").replaceFirst(".*/device#", "");

        openSessionOf(phone);
        open("device/" + token.toUpperCase(Locale.ROOT) + ".");
        assertThat(pageText()).contains("Only go on if you made this link");
        assertThat(playerIn(phone)).isEqualTo(phone);
        assertThat(exists("device_links", "token_hash", Sha256.hex(token))).isTrue();

        tap("confirm-device");
        assertThat(playerIn(phone)).isEqualTo(player);
        openSessionOf(newPlayer());
        open("device/" + token);
        assertThat(pageText()).contains("This link no longer works");
    }

    @Test
    void aLinkLastsTenMinutes() {
        LinkToken token = devices.newToken(browserOf(player));

        clock.advance(Duration.ofSeconds(599));
        assertThat(devices.owner(token)).contains(player);
        clock.advance(Duration.ofSeconds(1));
        assertThat(devices.accept(token, browserOf(phone))).isFalse();
    }

    @Race
    @Test
    void ofManyWhoUseALinkTogetherOneIsLinked() throws Exception {
        LinkToken token = devices.newToken(browserOf(player));

        List<Boolean> linked = race(Collections.nCopies(6, () -> devices.accept(token, browserOf(newPlayer()))));

        assertThat(linked).containsOnlyOnce(true);
        assertThat(othersOf(player)).isOne();
    }

    @Race
    @Test
    void twoBrowsersThatUseEachOthersLinksTogetherBecomeOnePlayerWithAllTheirMatches() throws Exception {
        List<MatchId> played = List.of(playAlone(player), playAlone(phone));
        LinkToken one = devices.newToken(browserOf(player));
        LinkToken other = devices.newToken(browserOf(phone));

        race(List.of(() -> devices.accept(one, browserOf(phone)), () -> devices.accept(other, browserOf(player))));

        assertThat(playerIn(phone)).isEqualTo(playerIn(player));
        assertThat(matchesOf(playerIn(phone))).containsExactlyInAnyOrderElementsOf(played);
    }

    @Test
    void allThatTheOtherBrowserPlayedIsMergedInEvenADuelBetweenTheTwo() {
        MatchId own = playAlone(player);
        MatchId alone = playAlone(phone);
        MatchId between = duelDriver.start(player, phone);
        MatchId withFriend = duelDriver.start(friend, phone);
        Stream.of(player, phone).forEach(who -> duelDriver.play(who, between, 1, ROCK));
        Stream.of(friend, phone).forEach(who -> duelDriver.play(who, withFriend, 1, ROCK));
        players.setName(phone, Name.of("Zoë"));

        link(phone);

        assertThat(matchesOf(player)).containsExactly(withFriend, between, alone, own);
        assertThat(soloDriver.current(player)).contains(own);
        assertThat(players.name(player)).contains(new Name("Zoë"));
        openSessionOf(player);
        assertThat(text("your-move")).endsWith("1");
        duelDriver.play(player, withFriend, 2, PAPER);
    }

    @Test
    void aBrowserBringsAlongThoseThatWereLinkedToIt() {
        PlayerId tablet = newPlayer();
        devices.accept(devices.newToken(browserOf(phone)), browserOf(tablet));

        link(phone);

        assertThat(Stream.of(phone, tablet).map(this::playerIn)).containsOnly(player);
    }

    @Test
    void anyBrowserCanSignTheOthersOutAndKeepsTheHistory() {
        MatchId played = playAlone(player);
        PlayerId tablet = newPlayer();
        link(phone);
        link(tablet);

        devices.signOutOthers(browserOf(phone));

        assertThat(matchesOf(playerIn(phone))).containsExactly(played);
        assertThat(Stream.of(player, tablet).map(this::playerIn))
                .doesNotContain(player)
                .doesNotHaveDuplicates();
        assertThat(othersOf(phone)).isZero();
    }

    @Test
    void forgetMeCoversEveryBrowser() throws Exception {
        MatchId played = playAlone(phone);
        link(phone);

        open("stats");
        assertThat(text("other-browsers")).containsOnlyOnce("Another browser of yours");
        forgetMe(player);

        assertThat(exists("matches", "id", played)).isFalse();
        assertThat(exists("browsers", "player_id", player.text())).isFalse();
        assertThat(playerIn(phone)).isNotEqualTo(player);
    }

    @Test
    void aBrowserThatWasSignedOutCountsNoOthersAndAddsOneWhenItIsLinked() {
        link(phone);
        devices.signOutOthers(browserOf(phone));
        assertThat(othersOf(player)).isZero();

        assertThat(devices.accept(devices.newToken(browserOf(friend)), browserOf(player)))
                .isTrue();

        assertThat(othersOf(friend)).isOne();
    }

    @Test
    void eachSettingThatOnlyTheOtherBrowserHadChosenIsKept() {
        players.setColorScheme(phone, ColorScheme.DARK);
        players.setLanguage(phone, Optional.of(Locale.FRENCH));
        players.setLanguage(player, Optional.of(Locale.GERMAN));

        link(phone);

        assertThat(players.preferences(player))
                .isEqualTo(new Preferences(ColorScheme.DARK, Optional.of(Locale.GERMAN)));
    }

    @Test
    void aRecoveryLinkIsStoredHashedAndBringsAPlayerBackAfterAPressYearsLaterAndAgain() {
        MatchId played = playAlone(player);
        open("stats");
        tap("make-recovery-link");
        String token = text("recovery-link").replaceFirst(".*/device#", "");
        assertThat(exists("recovery_links", "token_hash", Sha256.hex(token))).isTrue();
        clock.advance(Duration.ofDays(1000));

        for (PlayerId cleared : List.of(phone, newPlayer())) {
            openSessionOf(cleared);
            open("device/" + token);
            assertThat(playerIn(cleared)).isEqualTo(cleared);
            tap("confirm-device");
            assertThat(matchesOf(playerIn(cleared))).containsExactly(played);
        }
    }

    @Test
    void aRecoveryLinkOutlivesAMergeAndIsRevokedByANewOneBySigningOutAndByForgetMe() throws Exception {
        LinkToken phones = devices.newRecoveryToken(browserOf(phone));
        link(phone);
        assertThat(devices.owner(phones)).contains(player);

        LinkToken second = devices.newRecoveryToken(browserOf(player));
        assertThat(Stream.of(phones, second).map(devices::owner))
                .containsExactly(Optional.empty(), Optional.of(player));

        devices.signOutOthers(browserOf(player));
        assertThat(devices.owner(second)).isEmpty();

        LinkToken third = devices.newRecoveryToken(browserOf(player));
        forgetMe(player);
        assertThat(devices.owner(third)).isEmpty();
    }

    private int othersOf(PlayerId browser) {
        return browsers.lastUseOfOthers(playerIn(browser), browserOf(browser)).size();
    }

    private void link(PlayerId browser) {
        assertThat(devices.accept(devices.newToken(browserOf(player)), browserOf(browser)))
                .isTrue();
    }

    /** Who the browser that began as this player now is. */
    private PlayerId playerIn(PlayerId browser) {
        return browsers.playerOf(browserOf(browser));
    }

    private MatchId playAlone(PlayerId who) {
        MatchId id = soloDriver.start(who, OpponentKind.RANDOM, Format.ENDLESS, Variant.CLASSIC);
        soloDriver.play(who, id, 1, PAPER);
        return id;
    }

    private List<MatchId> matchesOf(PlayerId who) {
        return history.newestFirst(who, null, 99).stream().map(PastMatch::id).toList();
    }
}
