package rpsls.devices;

import static org.assertj.core.api.Assertions.assertThat;

import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.TestComponent;
import rpsls.player.BrowserId;
import rpsls.player.PlayerId;

/** Links browsers for tests in other packages. */
@TestComponent
public class DevicesDriver {
    @Autowired
    private Devices devices;

    /** The first browser of a player. */
    static BrowserId browserOf(PlayerId player) {
        return new BrowserId(player.text());
    }

    public void link(PlayerId owner, PlayerId joining) {
        assertThat(devices.accept(devices.newToken(browserOf(owner)), browserOf(joining)))
                .isTrue();
    }

    public void recover(PlayerId owner, PlayerId joining) {
        assertThat(devices.accept(devices.newRecoveryToken(browserOf(owner)), browserOf(joining)))
                .isTrue();
    }

    public void signOutAllBut(PlayerId browser) {
        devices.signOutOthers(browserOf(browser));
    }

    /** Makes a link of each kind, which nobody uses. */
    public void makeLink(PlayerId owner) {
        devices.newToken(browserOf(owner));
        devices.newRecoveryToken(browserOf(owner));
    }
}
