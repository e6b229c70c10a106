package rpsls.match;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;
import rpsls.Settings;
import rpsls.player.PlayerId;
import rpsls.support.TestClock;

class MatchQuotaTest {
    private final MatchQuota quota = new MatchQuota(
            new Settings("", "", "", "", false, new Settings.Limits(100, 100, 20, 120, 50, 10, 200, 2, 400)),
            new TestClock());

    @AfterEach
    void endRequest() {
        RequestContextHolder.resetRequestAttributes();
    }

    @Test
    void newPlayersGiveANetworkNoMoreMatches() {
        start("192.0.2.1", "a");
        start("192.0.2.1", "b");

        assertThatThrownBy(() -> start("192.0.2.1", "c")).hasMessage("matches-per-address");
        assertThatNoException().isThrownBy(() -> start("192.0.2.2", "c"));
    }

    private void start(String address, String player) {
        MockHttpServletRequest request = new MockHttpServletRequest();
        request.setRemoteAddr(address);
        RequestContextHolder.setRequestAttributes(new ServletRequestAttributes(request));
        quota.countNewMatch(new PlayerId(player));
    }
}
