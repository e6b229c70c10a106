package rpsls.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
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
import rpsls.limits.Pace;
import rpsls.support.Bundles;
import rpsls.support.TestClock;
import rpsls.text.Languages;

class FairSharesTest {
    private static final int BURST = 20;

    private final TestClock clock = new TestClock();
    private FairShares shares;

    @BeforeEach
    void makeFilter() throws IOException {
        allowEachAddress(100_000);
    }

    @Test
    void aNetworkKeepsToItsPaceOnlyWhileAnotherIsThere() throws IOException {
        allowEachAddress(2);
        assertThat(refusalsOfABurst("192.0.2.1", "/")).isEmpty();

        assertThat(served(1, () -> request("192.0.2.2", "/"))).isOne();
        assertThat(refusalsOfABurst("192.0.2.1", "/"))
                .isNotEmpty()
                .hasSizeLessThanOrEqualTo(BURST - 2)
                .allMatch(page -> page.contains("up to 2 requests a second"));
        assertThat(served(1, () -> request("192.0.2.2", "/"))).isOne();
        assertThat(refusalsOfABurst("192.0.2.1", "/VAADIN/push")).isNotEmpty();
        assertThat(refusalsOfABurst("192.0.2.1", "/VAADIN/build/a.js")).isEmpty();

        clock.advance(Duration.ofSeconds(61));
        assertThat(refusalsOfABurst("192.0.2.1", "/")).isEmpty();
    }

    @Test
    void oneBrowserCannotUseUpItsSchoolsShare() {
        served(1, () -> request("192.0.2.2", "/"));
        MockHttpSession session = new MockHttpSession();
        long share = FairShares.SESSION_REQUESTS_A_SECOND * FairShares.BURST.toSeconds();

        assertThat(served(2 * share, () -> {
                    MockHttpServletRequest request = request("192.0.2.1", "/");
                    request.setSession(session);
                    return request;
                }))
                .isEqualTo(share);
        assertThat(served(1, () -> request("192.0.2.1", "/"))).isOne();
    }

    @Test
    void aLongPollCountsUntilItIsAnswered() throws Exception {
        List<MockAsyncContext> open = new ArrayList<>();
        FilterChain suspend = (request, response) -> open.add((MockAsyncContext) request.startAsync());
        IntStream.range(0, FairShares.LONG_POLLS).forEach(poll -> send(request("192.0.2.1", "/VAADIN/push"), suspend));

        assertThat(send(request("192.0.2.1", "/VAADIN/push"), suspend).getContentAsString())
                .contains("700 pages on your network");
        assertThat(send(request("192.0.2.2", "/VAADIN/push"), suspend).getStatus())
                .isEqualTo(200);
        open.get(0).complete();
        assertThat(send(request("192.0.2.1", "/VAADIN/push"), suspend).getStatus())
                .isEqualTo(200);
    }

    @Test
    void oneNetworkHoldsOnlySoManyThreads() {
        AtomicInteger held = new AtomicInteger();
        FilterChain askAgainMeanwhile = new FilterChain() {
            @Override
            public void doFilter(jakarta.servlet.ServletRequest request, jakarta.servlet.ServletResponse response) {
                held.incrementAndGet();
                send(request("192.0.2.1", "/"), this);
            }
        };

        send(request("192.0.2.1", "/"), askAgainMeanwhile);

        assertThat(held).hasValue(FairShares.REQUESTS_AT_ONCE);
        assertThat(served(1, () -> request("192.0.2.1", "/"))).isOne();
    }

    private void allowEachAddress(int requestsASecond) throws IOException {
        shares = new FairShares(
                new Pace(requestsASecond, clock), new PlainPages(Bundles.SOURCE, new Languages()), clock);
    }

    private List<String> refusalsOfABurst(String from, String path) {
        return Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> send(request(from, path), (request, response) -> request.startAsync()),
                        task -> new Thread(task).start()))
                .limit(BURST)
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .filter(response -> response.getStatus() == 429)
                .map(response -> new String(response.getContentAsByteArray(), UTF_8))
                .toList();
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
