package rpsls.server;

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
import org.jspecify.annotations.Nullable;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;
import rpsls.limits.AtOnceLimit;
import rpsls.limits.LimitReached;
import rpsls.limits.Network;
import rpsls.limits.Pace;
import rpsls.limits.RateLimit;

/** Keeps one network from taking the server's threads, its connections, or the time that others are waiting for. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 15)
class FairShares extends OncePerRequestFilter {
    /** A school of 300 can press at the same moment, and some of Tomcat's threads are still free. */
    static final int REQUESTS_AT_ONCE = 320;

    /** Two tabs each for that school. */
    static final int LONG_POLLS = 700;

    static final int SESSION_REQUESTS_A_SECOND = 40;

    /** So many seconds' worth of a session's requests can come in one burst. */
    static final Duration BURST = Duration.ofSeconds(5);

    private final AtOnceLimit threads = new AtOnceLimit("requests-at-once", REQUESTS_AT_ONCE);
    private final AtOnceLimit longPolls = new AtOnceLimit("long-polls", LONG_POLLS);
    private final Pace pace;
    private final RateLimit perSession;
    private final PlainPages pages;

    FairShares(Pace pace, PlainPages pages, Clock clock) {
        this.pace = pace;
        this.pages = pages;
        perSession = new RateLimit(Math.toIntExact(SESSION_REQUESTS_A_SECOND * BURST.toSeconds()), BURST, clock);
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Network from = Network.of(request);
        try (AtOnceLimit.Held unusedThread = threads.take(from)) {
            if (Requests.isCheap(request) || !pace.isShared(from)) {
                answer(from, request, response, chain);
                return;
            }
            // The network's turn comes first, so that a session's refusals are paced too.
            try (AtOnceLimit.Held unusedTurn = pace.admit(from)) {
                countForSession(request.getSession(false));
                answer(from, request, response, chain);
            }
        } catch (LimitReached reached) {
            pages.refuse(reached, request, response);
        }
    }

    private void answer(Network from, HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        if (Requests.isLongPoll(request)) {
            holdUntilAnswered(longPolls.take(from), request, response, chain);
        } else {
            chain.doFilter(request, response);
        }
    }

    private void countForSession(@Nullable HttpSession session) {
        if (session != null && !perSession.allows(session.getId())) {
            throw new LimitReached("requests-per-session", SESSION_REQUESTS_A_SECOND);
        }
    }

    /** A long poll gives its thread back at once, and stays open. */
    private static void holdUntilAnswered(
            AtOnceLimit.Held poll, HttpServletRequest request, HttpServletResponse response, FilterChain chain)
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

    private record OnComplete(AtOnceLimit.Held poll) implements AsyncListener {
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
