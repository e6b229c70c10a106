package rpsls.server;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.servlet.http.HttpSessionEvent;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.mock.web.MockFilterChain;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;
import org.springframework.mock.web.MockHttpSession;
import rpsls.Settings;
import rpsls.limits.Network;
import rpsls.support.Bundles;
import rpsls.support.TestClock;
import rpsls.text.Languages;

class AdmissionTest {

    private static final Network SCHOOL = new Network("192.0.2.1");

    private final TestClock clock = new TestClock();

    @Test
    void onAFullServerIdleOnlookersMakeWayBeforePlayers() throws Exception {
        TabLedger capacity = capacity(2);
        Admission admission = admission(capacity);
        MockHttpSession onlooker = session(capacity, 1);
        MockHttpSession playing = session(capacity, 2);
        assertThat(open(admission, "192.0.2.1")).isEqualTo(503);

        clock.advance(Duration.ofSeconds(91));
        assertThat(start(admission, "192.0.2.1")).isEqualTo(200);
        assertThat(List.of(onlooker.isInvalid(), playing.isInvalid())).containsExactly(true, false);
        assertThat(start(admission, "192.0.2.1"))
                .as("while the newcomer could soon make way")
                .isEqualTo(503);
    }

    @Test
    void oneOnlookerDoesNotKeepAServerFullOfIdlePlayers() throws Exception {
        TabLedger capacity = capacity(20);
        Admission admission = admission(capacity);
        List<MockHttpSession> players =
                Stream.generate(() -> session(capacity, 2)).limit(19).toList();
        clock.advance(Duration.ofSeconds(91));
        MockHttpSession onlooker = session(capacity, 1);

        assertThat(start(admission, "192.0.2.1")).isEqualTo(200);
        assertThat(onlooker.isInvalid()).isFalse();
        assertThat(players).filteredOn(MockHttpSession::isInvalid).hasSize(1);
    }

    @Test
    void aTabHoldsItsPlacesUntilItClosesAndASessionUntilItEnds() {
        TabLedger capacity = capacity(2);
        MockHttpSession session = session(capacity, 2);
        SessionTabs tabs = capacity.tabsOf(session, SCHOOL);
        IntStream.range(1, 7).forEach(tabs::opened);
        assertThat(capacity.hasRoomFor(SCHOOL)).isTrue();

        tabs.sentEvent(6, true);
        assertThat(capacity.hasRoomFor(SCHOOL)).isFalse();

        tabs.closed(6);
        assertThat(capacity.hasRoomFor(SCHOOL)).isTrue();

        session(capacity, 2);
        assertThat(capacity.hasRoomFor(SCHOOL)).isFalse();

        capacity.sessionDestroyed(new HttpSessionEvent(session));
        assertThat(capacity.hasRoomFor(SCHOOL)).isTrue();
    }

    @Test
    void onAServerThatOneNetworkKeepsBusyThatNetworkGivesWayUntilTheSharesAreEven() throws Exception {
        TabLedger capacity = capacity(6);
        Admission admission = admission(capacity);
        MockHttpSession oldest = session(capacity, 2);
        clock.advance(Duration.ofSeconds(1));
        List<MockHttpSession> others =
                Stream.generate(() -> session(capacity, 2)).limit(5).toList();

        assertThat(List.of(start(admission, "192.0.2.1"), open(admission, "192.0.2.2")))
                .containsExactly(503, 200);
        assertThat(oldest.isInvalid()).as("after a request for HTML alone").isFalse();
        assertThat(start(admission, "192.0.2.2")).isEqualTo(200);
        assertThat(oldest.isInvalid()).isTrue();
        assertThat(List.of(start(admission, "192.0.2.2"), start(admission, "192.0.2.2"), start(admission, "192.0.2.2")))
                .containsExactly(200, 200, 503);
        assertThat(others).filteredOn(MockHttpSession::isInvalid).hasSize(2);
    }

    @Test
    void aNetworkThatGivesWayLosesAnOnlookerBeforeAPlayerWhoHasBeenIdleForLonger() throws Exception {
        TabLedger capacity = capacity(2);
        MockHttpSession playing = session(capacity, 2);
        MockHttpSession onlooker = session(capacity, 1);

        assertThat(start(admission(capacity), "192.0.2.2")).isEqualTo(200);

        assertThat(List.of(onlooker.isInvalid(), playing.isInvalid())).containsExactly(true, false);
    }

    private TabLedger capacity(int sessions) {
        Settings.Limits limits = new Settings.Limits(sessions, 100, 20, 120, 50, 10, 200, 6000, 400);
        return new TabLedger(new Settings("", "", false, limits), clock);
    }

    private static Admission admission(TabLedger capacity) throws IOException {
        return new Admission(capacity, new PlainPages(Bundles.SOURCE, new Languages()));
    }

    private MockHttpSession session(TabLedger capacity, int events) {
        MockHttpSession session = new MockHttpSession();
        SessionTabs tabs = capacity.tabsOf(session, SCHOOL);
        tabs.opened(0);
        IntStream.range(0, events).forEach(event -> tabs.sentEvent(0, false));
        return session;
    }

    /** A page's HTML, which takes no place. */
    private static int open(Admission admission, String address) throws Exception {
        return send(admission, address, new MockHttpServletRequest("GET", "/"));
    }

    /** {@link AdmissionIT} tries its other spellings, which only a real server decodes. */
    private static int start(Admission admission, String address) throws Exception {
        MockHttpServletRequest request = new MockHttpServletRequest("GET", "/");
        request.setParameter("v-r", "init");
        return send(admission, address, request);
    }

    private static int send(Admission admission, String address, MockHttpServletRequest request) throws Exception {
        request.setRemoteAddr(address);
        MockHttpServletResponse response = new MockHttpServletResponse();
        admission.doFilter(request, response, new MockFilterChain());
        return response.getStatus();
    }
}
