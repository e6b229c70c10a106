package rpsls.server;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;
import rpsls.limits.Network;

/** Starts a session for a new tab, if the {@link TabLedger} has room. No other request leaves one behind. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 40)
class Admission extends OncePerRequestFilter {
    private final TabLedger ledger;
    private final PlainPages pages;

    Admission(TabLedger ledger, PlainPages pages) {
        this.ledger = ledger;
        this.pages = pages;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        boolean startsTab = Requests.startsTab(request);
        Network from = Network.of(request);
        if (startsTab) {
            ledger.shed();
        }
        if (request.getSession(false) != null || (startsTab && ledger.admit(from, request::getSession))) {
            chain.doFilter(request, response);
        } else if (startsTab || (Requests.isPage(request) && !ledger.hasRoomFor(from))) {
            // A page's HTML takes no place, but it is where a browser can show that there is none.
            response.setHeader(HttpHeaders.RETRY_AFTER, "60");
            pages.send(request, response, HttpServletResponse.SC_SERVICE_UNAVAILABLE, "full", "");
        } else {
            chain.doFilter(new NoSession(request), response);
        }
    }
}
