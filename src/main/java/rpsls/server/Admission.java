package rpsls.server;

import static java.util.stream.Collectors.joining;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpSession;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/** Decides who gets a new session. Those who have one are never turned away. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 40)
class Admission extends OncePerRequestFilter {

    private static final int REMEMBERED_ADDRESSES = 50_000;

    private final Capacity capacity;
    private final int perAddress;
    private final LoadingCache<String, AtomicInteger> thisMinute;

    Admission(Capacity capacity, Limits limits, Clock clock) {
        this.capacity = capacity;
        perAddress = limits.sessionsPerAddress();
        thisMinute = Caffeine.newBuilder()
                .ticker(() -> TimeUnit.MILLISECONDS.toNanos(clock.millis()))
                .expireAfterWrite(Duration.ofMinutes(1))
                .maximumSize(REMEMBERED_ADDRESSES)
                .build(address -> new AtomicInteger());
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        HttpSession session = request.getSession(false);
        if (session != null) {
            if (Requests.isEvent(request)) {
                capacity.countEvent(session);
            }
            chain.doFilter(request, response);
        } else if (!Requests.opensPage(request)) {
            chain.doFilter(request, response);
            // Vaadin makes a session for a file that is not there, and that would be a way round the limits.
            Optional.ofNullable(request.getSession(false)).ifPresent(HttpSession::invalidate);
        } else if (thisMinute.get(network(request.getRemoteAddr())).incrementAndGet() > perAddress) {
            turnAway(request, response, HttpStatus.TOO_MANY_REQUESTS, "too-many");
        } else if (!capacity.makeRoom()) {
            turnAway(request, response, HttpStatus.SERVICE_UNAVAILABLE, "full");
        } else {
            chain.doFilter(request, response);
        }
    }

    /** One IPv6 customer has a whole /64 to pick addresses from. */
    private static String network(String address) {
        return address.contains(".")
                ? address
                : Stream.of(address.split(":")).limit(4).collect(joining(":"));
    }

    private static void turnAway(
            HttpServletRequest request, HttpServletResponse response, HttpStatus status, String page)
            throws IOException {
        response.setHeader(HttpHeaders.RETRY_AFTER, "60");
        PlainPage.send(request, response, status.value(), page, "");
    }
}
