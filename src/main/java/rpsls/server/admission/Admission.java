package rpsls.server.admission;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Clock;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;
import rpsls.Settings;
import rpsls.limits.Network;
import rpsls.limits.RateLimit;
import rpsls.server.PlainPages;
import rpsls.server.Requests;

/**
 * Starts a session for a new tab, if its network may have another and the {@link TabLedger} has room. No other request
 * leaves one behind. It comes after the filters that bound a form's size and end a session, unlike {@link FairShares}.
 */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 40)
class Admission extends OncePerRequestFilter {
    private final TabLedger ledger;
    private final ControllerPaths controllers;
    private final RateLimit perAddress;
    private final PlainPages pages;

    Admission(TabLedger ledger, ControllerPaths controllers, PlainPages pages, Settings settings, Clock clock) {
        this.ledger = ledger;
        this.controllers = controllers;
        this.pages = pages;
        perAddress =
                RateLimit.perMinute("sessions-per-address", settings.limits().sessionsPerAddress(), clock);
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        boolean startsTab = Requests.startsTab(request);
        if (startsTab) {
            ledger.shed();
        }
        if (request.getSession(false) != null || admits(request, startsTab)) {
            chain.doFilter(request.getSession(false) == null ? new NoSession(request) : request, response);
        } else {
            response.setHeader(HttpHeaders.RETRY_AFTER, "60");
            pages.send(request, response, HttpServletResponse.SC_SERVICE_UNAVAILABLE, "full", "");
        }
    }

    /** A page's HTML takes no slot, but it is where a browser can show a refusal. {@link FairShares} answers a limit. */
    private boolean admits(HttpServletRequest request, boolean startsTab) {
        Network from = Network.of(request);
        if (startsTab) {
            perAddress.count(from);
            return ledger.admit(from, request::getSession);
        }
        if (Requests.mayBePage(request) && !controllers.include(request)) {
            perAddress.refuseIfSpent(from);
            return ledger.hasRoomFor(from);
        }
        return true;
    }
}
