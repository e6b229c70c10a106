package rpsls.player;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpSession;
import java.io.IOException;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.util.WebUtils;

/** Gives every browser an anonymous identity, and ends a session whose browser no longer has the one it began with. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 30) // Before admission, so that a session in place of an ended one is counted.
public final class PlayerCookie extends OncePerRequestFilter {

    /** The request and session attribute that holds the {@link PlayerId}. */
    public static final String ATTRIBUTE = "rpsls.player";

    static final String NAME = "rpsls_player";

    private static final int RANDOM_BYTES = 32;
    private static final Pattern WELL_FORMED = Pattern.compile("[0-9a-f]{64}");
    /** The longest that browsers allow. Each page load starts it again. */
    private static final Duration LIFETIME = Duration.ofDays(400);

    private final RandomGenerator random;

    PlayerCookie(RandomGenerator random) {
        this.random = random;
    }

    /** Files are fetched side by side, and some without cookies; each would come back with a different identity. */
    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        String path = request.getRequestURI();
        return path.startsWith("/VAADIN/", request.getContextPath().length()) || isFile(path);
    }

    private static boolean isFile(String path) {
        return StringUtils.hasLength(StringUtils.getFilenameExtension(path));
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        String value = read(request).orElseGet(this::newValue);
        // A form on another site posts without the cookie, and a new one in the reply would replace the player's.
        if (request.getMethod().equals("GET")) {
            write(value, request, response);
        }
        PlayerId player = PlayerId.ofCookie(value);
        request.setAttribute(ATTRIBUTE, player);
        endSessionOfAnother(player, request.getSession(false));
        chain.doFilter(request, response);
    }

    /** Makes this browser a new player from its next request on. */
    public void replace(HttpServletRequest request, HttpServletResponse response) {
        write(newValue(), request, response);
    }

    private static void endSessionOfAnother(PlayerId player, @Nullable HttpSession session) {
        if (session != null && session.getAttribute(ATTRIBUTE) instanceof PlayerId owner && !owner.equals(player)) {
            session.invalidate();
        }
    }

    private static Optional<String> read(HttpServletRequest request) {
        return Optional.ofNullable(WebUtils.getCookie(request, NAME))
                .map(Cookie::getValue)
                .filter(WELL_FORMED.asMatchPredicate());
    }

    private String newValue() {
        byte[] bytes = new byte[RANDOM_BYTES];
        random.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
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
