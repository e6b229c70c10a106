package rpsls.server;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Locale;
import java.util.ResourceBundle;
import org.springframework.http.HttpHeaders;
import org.springframework.web.util.HtmlUtils;

/** A small themed page for when the game itself cannot be shown. It needs no session, script or other file. */
final class PlainPage {

    private static final String TEMPLATE = """
            <!DOCTYPE html>
            <html lang="%s">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <link rel="icon" href="data:,">
            <title>%s</title>
            <style>
            html { color-scheme: light dark; background: light-dark(#f4f3fc, #14152e); font: 1.1rem/1.5 system-ui, sans-serif }
            main { max-width: 28rem; margin: 16vh auto 0; padding: 1rem; text-align: center }
            h1 { line-height: 1.2 }
            a { display: inline-block; padding: .7rem 2rem; border-radius: 14px; font-weight: 700; text-decoration: none;
                background: light-dark(#25224f, #f3f3ff); color: light-dark(#fff, #14152e) }
            </style>
            </head>
            <body><main><h1>%2$s</h1><p>%s</p><a href="%s">%s</a></main></body>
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
        ResourceBundle texts = ResourceBundle.getBundle("messages", Locale.ROOT);
        response.setStatus(status);
        response.setContentType("text/html;charset=UTF-8");
        response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
        response.getWriter()
                .write(TEMPLATE.formatted(
                        texts.getString("language"),
                        texts.getString("plain." + name + ".title"),
                        texts.getString("plain." + name + ".text"),
                        HtmlUtils.htmlEscape(retry),
                        texts.getString("action.try-again")));
    }
}
