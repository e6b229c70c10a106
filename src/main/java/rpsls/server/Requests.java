package rpsls.server;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.http.HttpServletRequest;
import java.util.regex.Pattern;

/** Tells the kinds of request apart by their address alone, without reading a body. */
final class Requests {
    private static final Pattern NO_PAGE =
            Pattern.compile("/(VAADIN/|actuator/|cookies$|stats/export$|stats/erase$).*|.*\\.\\w+");

    private static final Pattern CHEAP =
            Pattern.compile("/(VAADIN/(build|static)|theme|icons|actuator/health/liveness)(/.*)?");

    private Requests() {}

    /** A click, a key or a poll from a page that is open. */
    static boolean isEvent(HttpServletRequest request) {
        return query(request).startsWith("v-r=uidl") && request.getMethod().equals("POST");
    }

    /** The call with which a page starts Vaadin. Nothing else needs a new session. */
    static boolean startsTab(HttpServletRequest request) {
        return query(request).startsWith("v-r=init") && request.getMethod().equals("GET");
    }

    static boolean isLongPoll(HttpServletRequest request) {
        return path(request).startsWith("/VAADIN/push") && request.getMethod().equals("GET");
    }

    /** A file that is the same for everyone, or the probe that reads nothing. */
    static boolean isCheap(HttpServletRequest request) {
        return CHEAP.matcher(path(request)).matches();
    }

    /** The HTML of a page. */
    static boolean isPage(HttpServletRequest request) {
        return !query(request).startsWith("v-r=")
                && !NO_PAGE.matcher(path(request)).matches();
    }

    /** Below the game's root, as it was sent. */
    static String path(HttpServletRequest request) {
        return request.getRequestURI().substring(request.getContextPath().length());
    }

    static String query(HttpServletRequest request) {
        return requireNonNullElse(request.getQueryString(), "");
    }
}
