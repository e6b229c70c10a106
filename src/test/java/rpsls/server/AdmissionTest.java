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

    private final TestClock clock = new TestClock();

    @Test
    void oneNetworkGetsSoManySessionsAMinute() throws Exception {
        Admission admission = admission(capacity(100), 2);

        assertThat(List.of(
                        start(admission, "2001:db8:0:1:0:0:0:1"),
                        open(admission, "2001:db8:0:1::9"),
                        start(admission, "2001:DB8:0:1::2"),
                        start(admission, "2001:db8::1:0:0:0:3"),
                        open(admission, "2001:db8:0:1::9"),
                        start(admission, "2001:db8::1")))
                .containsExactly(200, 200, 200, 429, 429, 200);
        assertThat(open(admission, "192.0.2.1")).isEqualTo(200);
        clock.advance(Duration.ofMinutes(1));
        assertThat(open(admission, "2001:db8:0:1:0:0:0:3")).isEqualTo(200);
    }

    @Test
    void onAFullServerIdleOnlookersMakeWayBeforePlayers() throws Exception {
        SessionLimit capacity = capacity(2);
        Admission admission = admission(capacity, 100);
        MockHttpSession onlooker = session(capacity, 1);
        MockHttpSession playing = session(capacity, 2);
        assertThat(open(admission, "192.0.2.1")).isEqualTo(503);

        clock.advance(Duration.ofSeconds(31));
        assertThat(open(admission, "192.0.2.1")).isEqualTo(200);
        assertThat(List.of(onlooker.isInvalid(), playing.isInvalid())).containsExactly(true, false);

        clock.advance(Duration.ofSeconds(60));
        MockHttpSession newcomer = session(capacity, 1);
        assertThat(open(admission, "192.0.2.1"))
                .as("while an onlooker could make way")
                .isEqualTo(503);

        capacity.countEvent(newcomer);
        clock.advance(Duration.ofSeconds(1));
        assertThat(open(admission, "192.0.2.1")).isEqualTo(200);
        assertThat(playing.isInvalid()).isTrue();
    }

    @Test
    void oneOnlookerDoesNotKeepAServerFullOfIdlePlayers() throws Exception {
        SessionLimit capacity = capacity(20);
        Admission admission = admission(capacity, 100);
        IntStream.range(0, 19).forEach(player -> session(capacity, 2));
        clock.advance(Duration.ofSeconds(91));
        MockHttpSession onlooker = session(capacity, 1);

        assertThat(open(admission, "192.0.2.1")).isEqualTo(200);
        assertThat(onlooker.isInvalid()).isFalse();
    }

    @Test
    void onAServerThatOneNetworkKeepsBusyThatNetworkGivesWayUntilTheSharesAreEven() throws Exception {
        SessionLimit capacity = capacity(6);
        Admission admission = admission(capacity, 100);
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

    private SessionLimit capacity(int sessions) {
        Settings settings = settings(sessions, 100);
        return new SessionLimit(settings, new TabLimit(settings), clock);
    }

    private Admission admission(SessionLimit capacity, int perAddress) throws IOException {
        return new Admission(
                capacity, new PlainPages(Bundles.SOURCE, new Languages()), settings(100, perAddress), clock);
    }

    private static Settings settings(int sessions, int perAddress) {
        return new Settings("", "", false, new Settings.Limits(sessions, perAddress, 20, 120, 50, 10, 200, 6000, 400));
    }

    private MockHttpSession session(SessionLimit capacity, int events) {
        long lastUsed = clock.millis();
        MockHttpSession session = new MockHttpSession() {
            @Override
            public long getLastAccessedTime() {
                return lastUsed;
            }

            @Override
            public void invalidate() {
                capacity.sessionDestroyed(new HttpSessionEvent(this));
                super.invalidate();
            }
        };
        capacity.add(session, new Network("192.0.2.1"));
        IntStream.range(0, events).forEach(event -> capacity.countEvent(session));
        return session;
    }

    /** A page's HTML, which takes no place. */
    private static int open(Admission admission, String address) throws Exception {
        return request(admission, address, "");
    }

    private static int start(Admission admission, String address) throws Exception {
        return request(admission, address, "v-r=init");
    }

    private static int request(Admission admission, String address, String query) throws Exception {
        MockHttpServletRequest request = new MockHttpServletRequest("GET", "/");
        request.setRemoteAddr(address);
        request.setQueryString(query);
        MockHttpServletResponse response = new MockHttpServletResponse();
        admission.doFilter(request, response, new MockFilterChain());
        return response.getStatus();
    }
}
