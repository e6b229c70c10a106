package rpsls.player;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpSession;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import org.springframework.util.function.SingletonSupplier;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.util.WebUtils;

/** Gives every browser an anonymous identity, and ends a session whose browser no longer has the one it began with. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 30) // Before admission, so that a session in place of an ended one is counted.
public final class PlayerCookie extends OncePerRequestFilter {

    /** The request and session attribute that holds the {@link PlayerId}. */
    public static final String ATTRIBUTE = "rpsls.player";

    /** The request attribute that holds the {@link BrowserId}. */
    public static final String BROWSER = "rpsls.browser";

    static final String NAME = "rpsls_player";

    private static final String FETCH_SITE = "Sec-Fetch-Site";

    /** Marks a request that has been sent back once, so that a browser that keeps no cookies does not go round. */
    private static final String REPEATED = "repeated";

    private static final int RANDOM_BYTES = 32;
    private static final Pattern WELL_FORMED = Pattern.compile("[0-9a-f]{64}");
    /** The longest that browsers allow. Each page load starts it again. */
    private static final Duration LIFETIME = Duration.ofDays(400);

    /**
     * Filters are made before storage is opened, and a fault in that should not be reported as one of the web server.
     */
    private final Supplier<Browsers> browsers;

    private final RandomGenerator random;

    PlayerCookie(ObjectProvider<Browsers> browsers, RandomGenerator random) {
        this.browsers = SingletonSupplier.of(browsers::getObject);
        this.random = random;
    }

    /** Files are fetched side by side, and some without cookies; each would come back with a different identity. */
    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        boolean isFile = StringUtils.hasLength(StringUtils.getFilenameExtension(request.getRequestURI()));
        return (isFile || isBelow("/VAADIN/", request)) && !isPush(request);
    }

    /** A long poll carries a page's news, so it has to end with the session, as any other request does. */
    private static boolean isPush(HttpServletRequest request) {
        return isBelow("/VAADIN/push", request);
    }

    private static boolean isBelow(String path, HttpServletRequest request) {
        return request.getRequestURI().startsWith(path, request.getContextPath().length());
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Optional<String> sent = read(request);
        String value = sent.orElseGet(() -> Tokens.hex(random, RANDOM_BYTES));
        if (mayIssue(request)) {
            write(value, request, response);
            if (sent.isEmpty() && startsSessionInBrowser(request)) {
                response.setStatus(HttpServletResponse.SC_TEMPORARY_REDIRECT);
                response.setHeader(HttpHeaders.LOCATION, "?" + request.getQueryString() + "&" + REPEATED);
                return;
            }
        }
        BrowserId browser = BrowserId.ofCookie(value);
        PlayerId player = sent.isPresent() ? playerOf(browser) : browser.ownPlayer();
        request.setAttribute(BROWSER, browser);
        request.setAttribute(ATTRIBUTE, player);
        HttpSession session = request.getSession(false);
        if (session != null && session.getAttribute(ATTRIBUTE) instanceof PlayerId owner && !owner.equals(player)) {
            if (player.equals(nobody(browser)) && (request.getMethod().equals("POST") || isPush(request))) {
                // It may still be the owner. Flow keeps the page and sends this again, until storage can say.
                response.sendError(HttpServletResponse.SC_SERVICE_UNAVAILABLE);
                return;
            }
            session.invalidate();
        }
        chain.doFilter(request, response);
    }

    /**
     * A form on another site posts without the cookie, and Safari has followed links from other sites without it. A new
     * one in the reply would replace the player's. A newcomer gets theirs with the page's own next request. A long
     * poll may be answered after the cookie has been replaced, and would bring the old one back.
     */
    private static boolean mayIssue(HttpServletRequest request) {
        return request.getMethod().equals("GET")
                && !isPush(request)
                && !"cross-site".equals(request.getHeader(FETCH_SITE));
    }

    /** A proxy picks the node by the cookie, so the browser has to repeat this request with it, or lose the session. */
    private static boolean startsSessionInBrowser(HttpServletRequest request) {
        return "same-origin".equals(request.getHeader(FETCH_SITE))
                && "init".equals(request.getParameter("v-r"))
                && request.getParameter(REPEATED) == null;
    }

    /** With storage out of reach a browser is nobody in particular, so that its page can still say what is wrong. */
    private PlayerId playerOf(BrowserId browser) {
        try {
            return browsers.get().arrive(browser);
        } catch (DataAccessException unreachable) {
            return nobody(browser);
        }
    }

    private static PlayerId nobody(BrowserId browser) {
        return new PlayerId("unknown " + browser.text());
    }

    /** Makes this browser a new player from its next request on, and returns what it will be known by. */
    public BrowserId replace(HttpServletRequest request, HttpServletResponse response) {
        String value = Tokens.hex(random, RANDOM_BYTES);
        write(value, request, response);
        return BrowserId.ofCookie(value);
    }

    private static Optional<String> read(HttpServletRequest request) {
        return Optional.ofNullable(WebUtils.getCookie(request, NAME))
                .map(Cookie::getValue)
                .filter(WELL_FORMED.asMatchPredicate());
    }

    private static void write(String value, HttpServletRequest request, HttpServletResponse response) {
        ResponseCookie cookie = ResponseCookie.from(NAME, value)
                .path(request.getContextPath().isEmpty() ? "/" : request.getContextPath())
                .maxAge(LIFETIME)
                .httpOnly(true)
                .secure(request.isSecure())
                .sameSite("Lax") // Strict would drop the cookie when a link from a chat app is followed.
                .build();
        response.addHeader(HttpHeaders.SET_COOKIE, cookie.toString());
    }
}
