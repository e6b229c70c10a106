package rpsls.server.admission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;

import jakarta.servlet.Filter;
import jakarta.servlet.GenericServlet;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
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
import rpsls.server.PlainPages;
import rpsls.support.TestClock;
import rpsls.text.Languages;
import rpsls.text.LegalLinks;
import rpsls.text.Texts;

class AdmissionTest {

    private static final Network SCHOOL = new Network("192.0.2.1");

    private static final GenericServlet GAME = new GenericServlet() {
        @Override
        public void service(ServletRequest request, ServletResponse response) {}
    };

    private final TestClock clock = new TestClock();

    @Test
    void oneNetworkGetsSoManySessionsAMinute() throws Exception {
        Filter[] admission = admission(capacity(100), 2);

        assertThat(start(admission, "2001:db8:0:1:0:0:0:1")).isEqualTo(200);
        assertThat(open(admission, "2001:db8:0:1::9")).isEqualTo(200);
        assertThat(start(admission, "2001:DB8:0:1::2")).isEqualTo(200);
        assertThat(start(admission, "2001:db8::1:0:0:0:3")).isEqualTo(429);
        assertThat(open(admission, "2001:db8:0:1::9")).isEqualTo(429);
        assertThat(start(admission, "2001:db8::1")).isEqualTo(200);
        assertThat(open(admission, "192.0.2.1")).isEqualTo(200);
        clock.advance(Duration.ofMinutes(1));
        assertThat(open(admission, "2001:db8:0:1:0:0:0:3")).isEqualTo(200);
    }

    @Test
    void onAFullServerIdleOnlookersMakeWayBeforePlayers() throws Exception {
        TabLedger capacity = capacity(2);
        Filter[] admission = admission(capacity, 100);
        MockHttpSession onlooker = session(capacity, 1);
        MockHttpSession playing = session(capacity, 2);
        assertThat(open(admission, "192.0.2.1")).isEqualTo(503);

        clock.advance(Duration.ofSeconds(91));
        assertThat(start(admission, "192.0.2.1")).isEqualTo(200);
        assertThat(onlooker.isInvalid()).isTrue();
        assertThat(playing.isInvalid()).isFalse();
        assertThat(start(admission, "192.0.2.1"))
                .as("while the newcomer could soon make way")
                .isEqualTo(503);
    }

    @Test
    void oneOnlookerDoesNotKeepAServerFullOfIdlePlayers() throws Exception {
        TabLedger capacity = capacity(20);
        Filter[] admission = admission(capacity, 100);
        List<MockHttpSession> players =
                Stream.generate(() -> session(capacity, 2)).limit(19).toList();
        clock.advance(Duration.ofSeconds(91));
        MockHttpSession onlooker = session(capacity, 1);

        assertThat(start(admission, "192.0.2.1")).isEqualTo(200);
        assertThat(onlooker.isInvalid()).isFalse();
        assertThat(players).filteredOn(MockHttpSession::isInvalid).hasSize(1);
    }

    @Test
    void aTabHoldsItsSlotsUntilItClosesAndASessionUntilItEnds() {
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
        Filter[] admission = admission(capacity, 100);
        MockHttpSession oldest = session(capacity, 2);
        clock.advance(Duration.ofSeconds(1));
        List<MockHttpSession> others =
                Stream.generate(() -> session(capacity, 2)).limit(5).toList();

        assertThat(start(admission, "192.0.2.1")).isEqualTo(503);
        assertThat(open(admission, "192.0.2.2")).isEqualTo(200);
        assertThat(oldest.isInvalid()).as("after a request for HTML alone").isFalse();
        assertThat(start(admission, "192.0.2.2")).isEqualTo(200);
        assertThat(oldest.isInvalid()).isTrue();
        assertThat(start(admission, "192.0.2.2")).isEqualTo(200);
        assertThat(start(admission, "192.0.2.2")).isEqualTo(200);
        assertThat(start(admission, "192.0.2.2")).isEqualTo(503);
        assertThat(others).filteredOn(MockHttpSession::isInvalid).hasSize(2);
    }

    @Test
    void aNetworkThatGivesWayLosesAnOnlookerBeforeAPlayerWhoHasBeenIdleForLonger() throws Exception {
        TabLedger capacity = capacity(2);
        MockHttpSession playing = session(capacity, 2);
        MockHttpSession onlooker = session(capacity, 1);

        assertThat(start(admission(capacity, 100), "192.0.2.2")).isEqualTo(200);

        assertThat(onlooker.isInvalid()).isTrue();
        assertThat(playing.isInvalid()).isFalse();
    }

    private TabLedger capacity(int sessions) {
        return new TabLedger(settings(sessions, 100), clock);
    }

    private Filter[] admission(TabLedger capacity, int perAddress) throws IOException {
        PlainPages pages =
                new PlainPages(new Texts(), new Languages(), new LegalLinks(settings(100, 100), new Texts()));
        return new Filter[] {
            new FairShares(settings(100, 100), pages, clock),
            new Admission(capacity, mock(ControllerPaths.class), pages, settings(100, perAddress), clock)
        };
    }

    private static Settings settings(int sessions, int perAddress) {
        return new Settings(
                "", "", "", "", false, new Settings.Limits(sessions, perAddress, 20, 120, 50, 10, 200, 6000, 400));
    }

    private MockHttpSession session(TabLedger capacity, int events) {
        MockHttpSession session = new MockHttpSession();
        SessionTabs tabs = capacity.tabsOf(session, SCHOOL);
        tabs.opened(0);
        IntStream.range(0, events).forEach(event -> tabs.sentEvent(0, false));
        return session;
    }

    /** A page's HTML, which takes no slot. */
    private static int open(Filter[] admission, String address) throws Exception {
        return send(admission, address, new MockHttpServletRequest("GET", "/"));
    }

    /** {@link AdmissionIT} tries its other spellings, which only a real server decodes. */
    private static int start(Filter[] admission, String address) throws Exception {
        MockHttpServletRequest request = new MockHttpServletRequest("GET", "/");
        request.setParameter("v-r", "init");
        return send(admission, address, request);
    }

    private static int send(Filter[] admission, String address, MockHttpServletRequest request) throws Exception {
        request.setRemoteAddr(address);
        MockHttpServletResponse response = new MockHttpServletResponse();
        new MockFilterChain(GAME, admission).doFilter(request, response);
        return response.getStatus();
    }
}
