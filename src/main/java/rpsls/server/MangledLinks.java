package rpsls.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.util.UriUtils;

/** Sends a link that a chat app or a person has altered on to the page that was meant. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 25)
class MangledLinks extends OncePerRequestFilter {
    private static final Pattern NO_LINK =
            Pattern.compile("/(VAADIN|actuator)[/;].*|.*\\.(css|html|ico|js|png|svg|txt|webmanifest|woff2|xml)");

    /** A word, an id, or a room's code with its spaces and dashes. Whatever has been stuck to it is left out. */
    private static final Pattern MEANT = Pattern.compile("[A-Za-z0-9]+([ -]+[A-Za-z0-9]+)*");

    /** A link that was wrapped over two lines has these in it, and some apps add them to a long one. */
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\p{Cc}]");

    private static final Pattern STRAY_PERCENT = Pattern.compile("%(?!\\p{XDigit}{2})");

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return !Set.of("GET", "HEAD").contains(request.getMethod())
                || Requests.query(request).startsWith("v-r=")
                || NO_LINK.matcher(Requests.path(request)).matches();
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        String path = mendPath(Requests.path(request));
        String query = mendEscapes(Requests.query(request)).replace("&amp;", "&");
        if (path.equals(Requests.path(request)) && query.equals(Requests.query(request))) {
            chain.doFilter(request, response);
        } else {
            response.setStatus(HttpServletResponse.SC_FOUND);
            response.setHeader(
                    HttpHeaders.LOCATION, request.getContextPath() + path + (query.isEmpty() ? "" : "?" + query));
        }
    }

    private static String mendPath(String sent) {
        String path = Stream.of(INVISIBLE
                        .matcher(UriUtils.decode(mendEscapes(sent), UTF_8))
                        .replaceAll("")
                        .split("/"))
                .flatMap(segment -> MEANT.matcher(segment).results().limit(1))
                .map(meant -> meant.group().replace(" ", "%20"))
                .collect(joining("/", "/", ""));
        // A room's code is in capitals as it is sent out, but no page's own name is.
        return path.matches("/[^/]*[A-Z].*") ? path.toLowerCase(Locale.ROOT) : path;
    }

    static String mendEscapes(String sent) {
        return STRAY_PERCENT.matcher(sent).replaceAll("%25");
    }
}
