package rpsls.server.admission;

import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpSession;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;
import rpsls.Settings;
import rpsls.limits.AtOnceLimit;
import rpsls.limits.AtOnceLimit.Held;
import rpsls.limits.LimitReached;
import rpsls.limits.Network;
import rpsls.limits.RateLimit;
import rpsls.server.PlainPages;
import rpsls.server.Requests;

/**
 * Refuses at once what a session or a network asks for beyond its share. The session is charged first, so that one
 * browser cannot use up its school's share. New pages are counted apart from play, so that a flood of them never
 * refuses a throw.
 */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 15)
class FairShares extends OncePerRequestFilter {
    /** A school of 300 can press at the same moment, and some of Tomcat's 400 threads are still free. */
    static final int REQUESTS_AT_ONCE = 360;

    static final int PAGES_AT_ONCE = 320;

    /** Two tabs each for that school. */
    static final int LONG_POLLS = 700;

    static final int SESSION_REQUESTS_A_SECOND = 40;

    /** So many seconds' worth of requests can come in one burst. */
    static final Duration BURST = Duration.ofSeconds(10);

    /** Besides a request from each of its tabs. */
    private static final int SPARE_FOR_A_SESSION = 6;

    /** Its HTML, and the call that starts Vaadin. */
    private static final int REQUESTS_TO_OPEN_A_PAGE = 2;

    private final AtOnceLimit networkThreads = new AtOnceLimit("requests-at-once", REQUESTS_AT_ONCE);
    private final AtOnceLimit pageThreads = new AtOnceLimit("requests-at-once", PAGES_AT_ONCE);
    private final AtOnceLimit longPolls = new AtOnceLimit("long-polls", LONG_POLLS);

    /** Flow answers a session's requests one at a time, and each of the others holds a thread meanwhile. */
    private final AtOnceLimit sessionThreads;

    private final RateLimit browserRate;
    private final RateLimit playRate;
    private final RateLimit pageRate;

    private final PlainPages pages;
    private final Clock clock;

    private Network latest = new Network("");
    private Instant latestAt = Instant.MIN;
    private Instant sharedUntil = Instant.MIN;

    FairShares(Settings settings, PlainPages pages, Clock clock) {
        Settings.Limits limits = settings.limits();
        long pageRequests = (long) REQUESTS_TO_OPEN_A_PAGE * limits.sessionsPerAddress();
        sessionThreads = new AtOnceLimit("session-requests-at-once", limits.tabsPerSession() + SPARE_FOR_A_SESSION);
        browserRate = RateLimit.perSecond("requests-per-session", SESSION_REQUESTS_A_SECOND, BURST, clock);
        playRate = RateLimit.perSecond("requests-per-address", limits.requestsPerAddress(), BURST, clock);
        pageRate = RateLimit.perMinute("pages-per-address", pageRequests, clock);

        this.pages = pages;
        this.clock = clock;
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return Requests.isFile(request);
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Network from = Network.of(request);
        HttpSession session = request.getSession(false);
        boolean play = Requests.isFromOpenPage(request);
        try (Held unusedOwn = session == null ? Held.NOTHING : sessionThreads.take(session.getId());
                Held unusedPage = play ? Held.NOTHING : pageThreads.take(from);
                Held unusedShared = networkThreads.take(from)) {
            // A network that has the server to itself delays nobody.
            if (isSharedWithOthers(from)) {
                Optional.ofNullable(session).map(HttpSession::getId).ifPresent(browserRate::count);
                (play ? playRate : pageRate).count(from);
            }
            if (Requests.isLongPoll(request)) {
                holdUntilAnswered(longPolls.take(from), request, response, chain);
            } else {
                chain.doFilter(request, response);
            }
        } catch (LimitReached reached) {
            pages.refuse(reached, request, response);
        }
    }

    /** Notes a request, and tells whether another network has sent one in the last minute. */
    private synchronized boolean isSharedWithOthers(Network from) {
        if (!from.equals(latest)) {
            sharedUntil = latestAt.plusSeconds(60);
            latest = from;
        }
        latestAt = clock.instant();
        return latestAt.isBefore(sharedUntil);
    }

    /** A long poll gives its thread back at once, and stays open. */
    private static void holdUntilAnswered(
            Held poll, HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        try {
            chain.doFilter(request, response);
        } finally {
            try {
                request.getAsyncContext().addListener(new OnComplete(poll));
            } catch (IllegalStateException answeredAlready) {
                poll.close();
            }
        }
    }

    private record OnComplete(Held poll) implements AsyncListener {
        @Override
        public void onComplete(AsyncEvent event) {
            poll.close();
        }

        @Override
        public void onTimeout(AsyncEvent event) {}

        @Override
        public void onError(AsyncEvent event) {}

        @Override
        public void onStartAsync(AsyncEvent event) {}
    }
}
