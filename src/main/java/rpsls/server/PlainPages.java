package rpsls.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.springframework.boot.web.servlet.error.ErrorController;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.util.HtmlUtils;
import org.springframework.web.util.UriComponentsBuilder;
import rpsls.limits.LimitReached;
import rpsls.text.Languages;
import rpsls.text.LegalLinks;
import rpsls.text.Texts;

/** Small themed pages for when the game itself cannot be shown. They need no session or other file. Where the trouble may pass, they try again by themselves. */
@Controller
@ControllerAdvice
public class PlainPages implements ErrorController {

    private static final int SECONDS_AFTER_A_FAULT = 15;
    private static final int SECONDS_WHILE_OFFLINE = 2;

    private static final String TEMPLATE = """
            <!DOCTYPE html>
            <html lang="%1$s" dir="%8$s" data-scheme="%6$s">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <link rel="icon" href="data:,">
            <title>%2$s</title>
            <style>
            html { --page: #f4f3fc; --text: #1d1b40 }
            html[data-scheme=dark] { --page: #14152e; --text: #f3f3ff }
            @media (prefers-color-scheme: dark) { html[data-scheme=system] { --page: #14152e; --text: #f3f3ff } }
            html { background: var(--page); color: var(--text); font: 1.1rem/1.5 system-ui, sans-serif }
            main { max-width: 28rem; margin: 16vh auto 0; padding: 1rem; text-align: center }
            h1 { line-height: 1.2 }
            footer { text-align: center; font-size: .8rem }
            footer a { display: inline-block; padding: .8rem; color: inherit }
            main a { display: inline-block; padding: .7rem 2rem; border-radius: 14px; font-weight: 700; text-decoration: none;
                background: var(--text); color: var(--page) }
            </style>
            </head>
            <body><main><h1>%2$s</h1><p>%3$s</p><a href="%4$s">%5$s</a></main>%9$s%7$s</body>
            </html>
            """;

    /** Under its own address the offline page stands in for no other, and would only go round. */
    private static final String RETRY = """
            <script nonce="%s">%s
            if (!/offline(-stub)?\\.html$/.test(location.pathname)) reloadWhenBack(document.body, %s)</script>""";

    private final Texts texts;
    private final Languages languages;
    private final LegalLinks legal;
    private final String script;

    public PlainPages(Texts texts, Languages languages, LegalLinks legal) {
        this.texts = texts;
        this.languages = languages;
        this.legal = legal;
        try {
            script = new ClassPathResource("scripts/try-again.js").getContentAsString(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** For a request that failed outside any view. It gives nothing away about the cause. */
    @RequestMapping("/error")
    void error(HttpServletRequest request, HttpServletResponse response) throws IOException {
        if (response.isCommitted()) {
            return; // Tomcat breaks the connection off, so that half a download does not pass for a whole one.
        }
        int status = request.getAttribute(RequestDispatcher.ERROR_STATUS_CODE) instanceof Integer code
                ? code
                : HttpServletResponse.SC_NOT_FOUND;
        if (status >= HttpServletResponse.SC_INTERNAL_SERVER_ERROR) {
            response.setIntHeader(HttpHeaders.RETRY_AFTER, SECONDS_AFTER_A_FAULT);
        }
        send(request, response, status, "error", request.getContextPath() + "/");
    }

    /**
     * The service worker keeps this one for when there is no connection. The second address is that of Vaadin's frame.
     */
    @GetMapping({"/offline.html", "/offline-stub.html"})
    void offline(HttpServletRequest request, HttpServletResponse response) throws IOException {
        response.setIntHeader(HttpHeaders.RETRY_AFTER, SECONDS_WHILE_OFFLINE);
        send(request, response, HttpServletResponse.SC_OK, "offline", "");
    }

    /**
     * Sends the page whose texts are under {@code plain.NAME} in the bundles. If the reply has a {@code Retry-After}
     * header, the page tries again by itself after that long.
     *
     * @param retry where "Try again" leads; empty for the same address
     */
    public void send(HttpServletRequest request, HttpServletResponse response, int status, String name, String retry)
            throws IOException {
        write(request, response, status, retry, "plain." + name + ".title", "plain." + name + ".text");
    }

    @ExceptionHandler
    public void refuse(LimitReached reached, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        response.setHeader(HttpHeaders.RETRY_AFTER, "5");
        write(
                request,
                response,
                HttpStatus.TOO_MANY_REQUESTS.value(),
                "",
                "plain.limit.title",
                "limit." + reached.limit(),
                reached.most());
    }

    private void write(
            HttpServletRequest request,
            HttpServletResponse response,
            int status,
            String retry,
            String title,
            String text,
            Object... figures)
            throws IOException {
        // Asking the request for a parameter could mean waiting for its body.
        MultiValueMap<String, String> query = UriComponentsBuilder.newInstance()
                .query(request.getQueryString())
                .build()
                .getQueryParams();
        Locale language =
                languages.pick(Optional.ofNullable(query.getFirst("lang")).map(Locale::forLanguageTag), request);
        String scheme = requireNonNullElse(query.getFirst("scheme"), "");
        response.setStatus(status);
        response.setContentType("text/html;charset=UTF-8");
        response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
        response.getWriter()
                .write(TEMPLATE.formatted(
                        language.toLanguageTag(),
                        texts.say(language, title),
                        texts.say(language, text, figures),
                        HtmlUtils.htmlEscape(retry),
                        texts.say(language, "action.try-again"),
                        Set.of("light", "dark").contains(scheme) ? scheme : "system",
                        retryScript(request, response),
                        Languages.direction(language),
                        legal.footer(language)));
    }

    /** A form is never sent a second time unasked. */
    private String retryScript(HttpServletRequest request, HttpServletResponse response) {
        String seconds = response.getHeader(HttpHeaders.RETRY_AFTER);

        return seconds != null && request.getMethod().equals("GET")
                ? RETRY.formatted(request.getAttribute(SecurityHeaders.NONCE), script, seconds)
                : "";
    }
}
