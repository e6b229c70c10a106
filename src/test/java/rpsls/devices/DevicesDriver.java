package rpsls.devices;

import static org.assertj.core.api.Assertions.assertThat;

import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.TestComponent;
import rpsls.player.PlayerId;

/** Links browsers for tests in other packages. */
@TestComponent
public class DevicesDriver {
    @Autowired
    private Devices devices;

    public void link(PlayerId owner, PlayerId joining) {
        assertThat(devices.accept(devices.newToken(owner), joining)).isTrue();
    }

    /** Makes a link of each kind, which nobody uses. */
    public void makeLink(PlayerId owner) {
        devices.newToken(owner);
        devices.newRecoveryToken(owner);
    }
}
