package rpsls.server;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Clock;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;
import rpsls.Settings;
import rpsls.limits.Network;
import rpsls.limits.RateLimit;

/** Decides who gets a new session. Those who have one pass. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 40)
class Admission extends OncePerRequestFilter {

    private final TabLedger ledger;
    private final RateLimit perAddress;
    private final PlainPages pages;

    Admission(TabLedger ledger, PlainPages pages, Settings settings, Clock clock) {
        this.ledger = ledger;
        this.pages = pages;
        perAddress = RateLimit.perMinute(settings.limits().sessionsPerAddress(), clock);
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        boolean startsTab = Requests.startsTab(request);
        if (startsTab) {
            ledger.shed();
        }
        if (request.getSession(false) != null) {
            chain.doFilter(request, response);
        } else if (startsTab || Requests.isPage(request)) {
            admit(startsTab, request, response, chain);
        } else {
            chain.doFilter(new NoSession(request), response);
        }
    }

    /** A page's HTML takes no place, but it is where a browser can show that there is none. */
    private void admit(boolean startsTab, HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Network from = Network.of(request);
        if (startsTab ? !perAddress.allows(from) : perAddress.isSpent(from)) {
            turnAway(request, response, HttpStatus.TOO_MANY_REQUESTS, "too-many");
        } else if (!(startsTab ? ledger.admit(from, request::getSession) : ledger.hasRoomFor(from))) {
            turnAway(request, response, HttpStatus.SERVICE_UNAVAILABLE, "full");
        } else {
            chain.doFilter(startsTab ? request : new NoSession(request), response);
        }
    }

    private void turnAway(HttpServletRequest request, HttpServletResponse response, HttpStatus status, String page)
            throws IOException {
        response.setHeader(HttpHeaders.RETRY_AFTER, "60");
        pages.send(request, response, status.value(), page, "");
    }
}
