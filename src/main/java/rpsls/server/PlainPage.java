package rpsls.server;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Collections;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.http.HttpHeaders;
import org.springframework.web.util.HtmlUtils;

/** A small themed page for when the game itself cannot be shown. It needs no session, script or other file. */
final class PlainPage {

    private static final String TEMPLATE = """
            <!DOCTYPE html>
            <html lang="%1$s" style="color-scheme: %6$s">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <link rel="icon" href="data:,">
            <title>%2$s</title>
            <style>
            html { background: light-dark(#f4f3fc, #14152e); font: 1.1rem/1.5 system-ui, sans-serif }
            main { max-width: 28rem; margin: 16vh auto 0; padding: 1rem; text-align: center }
            h1 { line-height: 1.2 }
            a { display: inline-block; padding: .7rem 2rem; border-radius: 14px; font-weight: 700; text-decoration: none;
                background: light-dark(#25224f, #f3f3ff); color: light-dark(#fff, #14152e) }
            </style>
            </head>
            <body><main><h1>%2$s</h1><p>%3$s</p><a href="%4$s">%5$s</a></main></body>
            </html>
            """;

    private PlainPage() {}

    /**
     * Sends the page whose texts are under {@code plain.NAME} in the bundles.
     *
     * @param retry where "Try again" leads; empty for the same address
     */
    static void send(HttpServletRequest request, HttpServletResponse response, int status, String name, String retry)
            throws IOException {
        ResourceBundle texts = texts(request);
        String scheme = requireNonNullElse(request.getParameter("scheme"), "");
        response.setStatus(status);
        response.setContentType("text/html;charset=UTF-8");
        response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
        response.getWriter()
                .write(TEMPLATE.formatted(
                        texts.getString("language"),
                        texts.getString("plain." + name + ".title"),
                        texts.getString("plain." + name + ".text"),
                        HtmlUtils.htmlEscape(retry),
                        texts.getString("action.try-again"),
                        Set.of("light", "dark").contains(scheme) ? scheme : "light dark"));
    }

    /** The language named in the address, or else the first of the browser's that has a bundle. */
    private static ResourceBundle texts(HttpServletRequest request) {
        Stream<Locale> named = Stream.ofNullable(request.getParameter("lang")).map(Locale::forLanguageTag);
        Stream<Locale> browsers = request.getHeader(HttpHeaders.ACCEPT_LANGUAGE) == null
                ? Stream.empty()
                : Collections.list(request.getLocales()).stream();
        String language = Stream.concat(named, browsers)
                .map(Locale::getLanguage)
                .filter(code ->
                        code.equals("en") || PlainPage.class.getResource("/messages_" + code + ".properties") != null)
                .findFirst()
                .orElse("en");
        return ResourceBundle.getBundle(
                "messages",
                Locale.forLanguageTag(language),
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
    }
}
