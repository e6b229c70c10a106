package rpsls.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;

import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import rpsls.devices.DevicesDriver;
import rpsls.storage.ChangeListeners;
import rpsls.storage.Sql;
import rpsls.support.HistoryTest;

/** A second node, which shares the database and hears no notice. */
class BrowsersTest extends HistoryTest {
    @Autowired
    Sql sql;

    @Autowired
    DevicesDriver devices;

    private final PlayerId phonesOwn = newPlayer();
    private final BrowserId phone = new BrowserId(phonesOwn.text());
    private Browsers deafNode;

    @BeforeEach
    void linkThePhone() {
        devices.link(player, phonesOwn);
        deafNode = new Browsers(sql, event -> {}, mock(ChangeListeners.class), clock);
        assertThat(deafNode.arrive(phone)).isEqualTo(player);
    }

    @Test
    void aBrowserThatWasSignedOutLosesAccessWithinASecond() {
        devices.signOutAllBut(player);
        clock.advance(Duration.ofSeconds(1));

        assertThat(deafNode.arrive(phone)).isNotEqualTo(player);
    }

    @Test
    void theFirstBrowserLosesAccessTooWhenAnotherSignsItOut() {
        BrowserId laptop = new BrowserId(player.text());
        assertThat(deafNode.arrive(laptop)).isEqualTo(player);

        devices.signOutAllBut(phonesOwn);
        clock.advance(Duration.ofSeconds(1));

        assertThat(deafNode.arrive(laptop)).isNotEqualTo(player);
    }

    @Test
    void theBrowserOfAForgottenPlayerIsANewcomerWithinASecond() throws Exception {
        forgetMe(player);
        clock.advance(Duration.ofSeconds(1));

        assertThat(deafNode.arrive(phone)).isNotEqualTo(player);
    }

    @Test
    void aRequestNotesThatItsBrowserIsInUse() {
        clock.advance(Duration.ofDays(2));
        Instant before = clock.instant();
        deafNode.forgetAnswers();

        deafNode.arrive(phone);

        assertThat(deafNode.lastUseOfOthers(player, new BrowserId(player.text())))
                .singleElement()
                .satisfies(used -> assertThat(used.orElseThrow()).isAfter(before));
    }
}
