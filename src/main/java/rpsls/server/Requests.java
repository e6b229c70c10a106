package rpsls.server;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.http.HttpServletRequest;
import java.util.regex.Pattern;

/** Tells the kinds of request apart by their address alone, without reading a body. */
final class Requests {

    private static final Pattern SESSIONLESS =
            Pattern.compile("/(VAADIN/|actuator/|cookies$|stats/export$|stats/erase$).*|.*\\.\\w+");

    private Requests() {}

    /** A click, a key or a poll from a page that is open. */
    static boolean isEvent(HttpServletRequest request) {
        String query = request.getQueryString();
        return query != null
                && query.startsWith("v-r=uidl")
                && request.getMethod().equals("POST");
    }

    /** The HTML of a page, or the call with which that page starts Vaadin. Only these need a new session. */
    static boolean opensPage(HttpServletRequest request) {
        String query = requireNonNullElse(request.getQueryString(), "");
        String path = request.getRequestURI().substring(request.getContextPath().length());
        return query.contains("v-r=")
                ? query.contains("v-r=init")
                : !SESSIONLESS.matcher(path).matches();
    }
}
