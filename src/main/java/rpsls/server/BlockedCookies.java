package rpsls.server;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Explains why the game needs cookies to a browser that keeps none. Left alone, such a browser would lose its session
 * and reload the page for ever.
 */
@Component
class BlockedCookies extends OncePerRequestFilter {

    private static final String PAGE = "/cookies";
    private static final String PROBE = "rpsls_probe";
    private static final Pattern OWN_PATH = Pattern.compile("(/[A-Za-z0-9]+)+");

    private final PlainPages pages;

    BlockedCookies(PlainPages pages) {
        this.pages = pages;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        boolean hasCookies = request.getHeader(HttpHeaders.COOKIE) != null;
        String root = request.getContextPath();
        if (!hasCookies && Requests.isEvent(request)) {
            sendToPage(request, response);
        } else if (!request.getRequestURI().equals(root + PAGE)) {
            chain.doFilter(request, response);
        } else if (hasCookies) {
            response.sendRedirect(ownPath(request.getParameter("from"), root));
        } else {
            pages.send(
                    request,
                    response,
                    HttpServletResponse.SC_OK,
                    "cookies",
                    ownPath(request.getParameter("from"), root));
        }
    }

    /** The probe tells cookies that were cleared, where play simply goes on, from cookies that are blocked. */
    private static void sendToPage(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String root = request.getContextPath();
        String referer = requireNonNullElse(request.getHeader(HttpHeaders.REFERER), "");
        String from = ownPath(referer.replaceFirst("^https?://[^/]*([^?]*).*", "$1"), root);
        ResponseCookie probe = ResponseCookie.from(PROBE, "1")
                .path(root + PAGE)
                .maxAge(60)
                .httpOnly(true)
                .build();
        response.addHeader(HttpHeaders.SET_COOKIE, probe.toString());
        response.setContentType("text/plain");
        // Vaadin's client goes to the address that follows this word in a reply that is not JSON.
        response.getWriter().write("Vaadin-Refresh: " + root + PAGE + "?from=" + from);
    }

    private static String ownPath(@Nullable String path, String root) {
        boolean own = path != null
                && path.startsWith(root)
                && OWN_PATH.matcher(path.substring(root.length())).matches();
        return path != null && own ? path : root + "/";
    }
}
