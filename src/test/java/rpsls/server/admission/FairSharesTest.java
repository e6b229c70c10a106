package rpsls.server.admission;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.mock.web.MockAsyncContext;
import org.springframework.mock.web.MockFilterChain;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;
import org.springframework.mock.web.MockHttpSession;
import rpsls.Settings;
import rpsls.server.PlainPages;
import rpsls.support.TestClock;
import rpsls.text.Languages;
import rpsls.text.LegalLinks;
import rpsls.text.Texts;

class FairSharesTest {
    private static final String SCHOOL = "192.0.2.1";
    private static final String ELSEWHERE = "192.0.2.2";

    private final TestClock clock = new TestClock();
    private FairShares shares;

    @BeforeEach
    void makeFilter() throws IOException {
        Settings defaults =
                new Settings("", "", "", "", false, new Settings.Limits(0, 1200, 20, 120, 50, 10, 600, 6000, 400));
        shares = new FairShares(
                defaults, new PlainPages(new Texts(), new Languages(), new LegalLinks(defaults, new Texts())), clock);
    }

    @Test
    void aNetworkIsHeldToItsRateOnlyWhileAnotherIsThere() throws IOException {
        assertThat(served(5000, () -> event(SCHOOL))).isEqualTo(5000);

        assertThat(served(1, () -> event(ELSEWHERE))).isOne();
        assertThat(served(5000, () -> event(SCHOOL))).isBetween(4000L, 4020L);
        MockHttpServletResponse refusal = Stream.generate(() -> send(event(SCHOOL), new MockFilterChain()))
                .limit(5)
                .filter(response -> response.getStatus() == 429)
                .findFirst()
                .orElseThrow();
        assertThat(refusal.getHeader("Retry-After")).isEqualTo("5");
        assertThat(refusal.getContentAsString()).contains("up to 400 requests a second");
        assertThat(served(1, () -> event(ELSEWHERE))).isOne();

        clock.advance(Duration.ofSeconds(61));
        assertThat(served(5000, () -> event(SCHOOL))).isEqualTo(5000);
    }

    @Test
    void aFloodOfPagesRefusesNoThrowAndNoFile() {
        served(1, () -> event(ELSEWHERE));

        assertThat(served(5000, () -> request(SCHOOL, "/"))).isBetween(2400L, 2410L);
        assertThat(served(300, () -> event(SCHOOL))).isEqualTo(300);
        assertThat(served(5000, () -> request(SCHOOL, "/VAADIN/build/a.js"))).isEqualTo(5000);
        assertThat(served(100, () -> request(SCHOOL, "/icons/../a.js"))).isLessThan(2);
    }

    @Test
    void oneBrowserCannotUseUpItsSchoolsShare() {
        served(1, () -> event(ELSEWHERE));
        MockHttpSession session = new MockHttpSession();

        assertThat(served(5000, () -> eventOf(session))).isBetween(400L, 410L);
        assertThat(served(3000, () -> event(SCHOOL))).isEqualTo(3000);
    }

    @Test
    void aLongPollCountsUntilItIsAnswered() throws Exception {
        List<MockAsyncContext> open = new ArrayList<>();
        FilterChain suspend = (request, response) -> open.add((MockAsyncContext) request.startAsync());
        IntStream.range(0, FairShares.LONG_POLLS).forEach(poll -> send(request("192.0.2.1", "/VAADIN/push"), suspend));

        assertThat(send(request("192.0.2.1", "/VAADIN/push"), suspend).getContentAsString())
                .contains("Your network has 700 pages");
        assertThat(send(request("192.0.2.2", "/VAADIN/push"), suspend).getStatus())
                .isEqualTo(200);
        open.get(0).complete();
        assertThat(send(request("192.0.2.1", "/VAADIN/push"), suspend).getStatus())
                .isEqualTo(200);
    }

    @Test
    void aSessionAFloodOfPagesAndANetworkEachHoldOnlySoManyThreads() {
        MockHttpSession session = new MockHttpSession();

        assertThat(heldAtOnce(() -> eventOf(session))).isEqualTo(26);
        assertThat(heldAtOnce(() -> request(SCHOOL, "/"))).isEqualTo(FairShares.PAGES_AT_ONCE);
        assertThat(heldAtOnce(() -> event(SCHOOL))).isEqualTo(FairShares.REQUESTS_AT_ONCE);
    }

    private int heldAtOnce(Supplier<MockHttpServletRequest> next) {
        AtomicInteger held = new AtomicInteger();
        send(next.get(), new FilterChain() {
            @Override
            public void doFilter(ServletRequest request, ServletResponse response) {
                held.incrementAndGet();
                send(next.get(), this);
            }
        });
        return held.get();
    }

    private static MockHttpServletRequest eventOf(MockHttpSession session) {
        MockHttpServletRequest request = event(SCHOOL);
        request.setSession(session);
        return request;
    }

    private static MockHttpServletRequest event(String from) {
        MockHttpServletRequest request = request(from, "/");
        request.setMethod("POST");
        request.setParameter("v-r", "uidl");
        return request;
    }

    private long served(long requests, Supplier<MockHttpServletRequest> request) {
        return Stream.generate(request)
                .limit(requests)
                .filter(next -> send(next, new MockFilterChain()).getStatus() == 200)
                .count();
    }

    private MockHttpServletResponse send(MockHttpServletRequest request, FilterChain chain) {
        MockHttpServletResponse response = new MockHttpServletResponse();
        try {
            shares.doFilter(request, response, chain);
        } catch (IOException | ServletException e) {
            throw new AssertionError(e);
        }
        return response;
    }

    private static MockHttpServletRequest request(String from, String path) {
        MockHttpServletRequest request = new MockHttpServletRequest("GET", path);
        request.setRemoteAddr(from);
        request.setAsyncSupported(true);
        return request;
    }
}
