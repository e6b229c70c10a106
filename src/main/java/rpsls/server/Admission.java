package rpsls.server;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpSession;
import java.io.IOException;
import java.time.Clock;
import java.util.Optional;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;
import rpsls.Settings;
import rpsls.limits.Network;
import rpsls.limits.PerMinuteLimit;

/** Decides who gets a new session. Those who have one are never turned away. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 40)
class Admission extends OncePerRequestFilter {

    private final SessionLimit sessions;
    private final PerMinuteLimit perAddress;
    private final PlainPages pages;

    Admission(SessionLimit sessions, PlainPages pages, Settings settings, Clock clock) {
        this.sessions = sessions;
        this.pages = pages;
        perAddress = new PerMinuteLimit(settings.limits().sessionsPerAddress(), clock);
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        HttpSession session = request.getSession(false);
        if (session != null) {
            if (Requests.isEvent(request)) {
                sessions.countEvent(session);
            }
            chain.doFilter(request, response);
        } else if (!Requests.opensPage(request)) {
            chain.doFilter(request, response);
            // Vaadin makes a session for a file that is not there, and that would be a way round the limits.
            Optional.ofNullable(request.getSession(false)).ifPresent(HttpSession::invalidate);
        } else if (!perAddress.allows(Network.of(request))) {
            turnAway(request, response, HttpStatus.TOO_MANY_REQUESTS, "too-many");
        } else if (!sessions.makeRoom()) {
            turnAway(request, response, HttpStatus.SERVICE_UNAVAILABLE, "full");
        } else {
            chain.doFilter(request, response);
        }
    }

    private void turnAway(HttpServletRequest request, HttpServletResponse response, HttpStatus status, String page)
            throws IOException {
        response.setHeader(HttpHeaders.RETRY_AFTER, "60");
        pages.send(request, response, status.value(), page, "");
    }
}
