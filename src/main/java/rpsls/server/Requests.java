package rpsls.server;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Set;
import java.util.regex.Pattern;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.util.StringUtils;

/** Tells the kinds of request apart. */
public final class Requests {
    private static final Pattern NO_PAGE = Pattern.compile("/(VAADIN/|actuator/|cookies$).*|.*\\.\\w+");

    /** No segment starts with a dot or holds an escape, so none of these leads anywhere else. */
    private static final Pattern FILE = Pattern.compile(
            "/(VAADIN/(build|static)|theme|icons)(/[\\w-]+){1,4}(\\.[\\w-]+){1,3}"
                    + "|/(favicon\\.ico|manifest\\.webmanifest|offline\\.html|offline-worker\\.js|actuator/health/liveness)");

    private static final Set<String> OF_AN_OPEN_PAGE = Set.of("uidl", "heartbeat", "push");

    private Requests() {}

    /** A click, a key or a poll, as a browser sends it. */
    static boolean isEvent(HttpServletRequest request) {
        return query(request).startsWith("v-r=uidl") && request.getMethod().equals("POST");
    }

    /** The call with which a page starts Vaadin. Nothing else needs a new session. */
    public static boolean startsTab(HttpServletRequest request) {
        return type(request).equals("init");
    }

    /** An event, a heartbeat or a long poll. A page sends no form, whose parameters would have to be waited for. */
    public static boolean isFromOpenPage(HttpServletRequest request) {
        return !StringUtils.startsWithIgnoreCase(request.getContentType(), MediaType.APPLICATION_FORM_URLENCODED_VALUE)
                && OF_AN_OPEN_PAGE.contains(type(request));
    }

    public static boolean isLongPoll(HttpServletRequest request) {
        return isGet(request)
                && (path(request).startsWith("/VAADIN/push") || type(request).equals("push"));
    }

    /** A file that is the same for everyone, or the probe that reads nothing. */
    public static boolean isFile(HttpServletRequest request) {
        return isGet(request)
                && request.getHeader(HttpHeaders.TRANSFER_ENCODING) == null
                && FILE.matcher(path(request)).matches()
                && type(request).isEmpty();
    }

    /** The HTML of a page, unless a controller answers at that path. */
    public static boolean mayBePage(HttpServletRequest request) {
        return type(request).isEmpty() && !NO_PAGE.matcher(path(request)).matches();
    }

    /** Below the game's root, as it was sent. */
    public static String path(HttpServletRequest request) {
        return request.getRequestURI().substring(request.getContextPath().length());
    }

    static String query(HttpServletRequest request) {
        return requireNonNullElse(request.getQueryString(), "");
    }

    /** Read as Flow reads it: decoded, and from anywhere in the query or in a form. */
    private static String type(HttpServletRequest request) {
        return requireNonNullElse(request.getParameter("v-r"), "");
    }

    private static boolean isGet(HttpServletRequest request) {
        return request.getMethod().equals("GET");
    }
}
