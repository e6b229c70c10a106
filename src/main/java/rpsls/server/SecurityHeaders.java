package rpsls.server;

import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinServiceInitListener;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.UUID;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/** Tells browsers what the game's pages may do, which is little. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 10)
class SecurityHeaders extends OncePerRequestFilter implements VaadinServiceInitListener {

    /** Flow compiles the expressions that the server sends, hence eval; its components write style elements. */
    private static final String POLICY = "default-src 'none'; script-src 'self' 'unsafe-eval' 'nonce-%s';"
            + " style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src 'self' data:; connect-src 'self';"
            + " frame-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors '%s'";

    /** The request attribute that holds what a script in the HTML needs in order to run. */
    static final String NONCE = "rpsls.nonce";

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        response.setHeader("X-Content-Type-Options", "nosniff");
        if (!Requests.isEvent(request)) {
            String nonce = UUID.randomUUID().toString();
            request.setAttribute(NONCE, nonce);
            boolean framedByVaadin = Requests.path(request).startsWith("/offline");
            response.setHeader("Content-Security-Policy", POLICY.formatted(nonce, framedByVaadin ? "self" : "none"));
            response.setHeader("X-Frame-Options", framedByVaadin ? "SAMEORIGIN" : "DENY");
            // The address of a match is what grants watching it.
            response.setHeader("Referrer-Policy", "same-origin");
            response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
            response.setHeader("Permissions-Policy", "camera=(), microphone=(), geolocation=()");
            if (request.isSecure()) {
                response.setHeader("Strict-Transport-Security", "max-age=31536000");
            }
        }
        chain.doFilter(request, response);
    }

    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.addIndexHtmlRequestListener(page -> {
            page.getDocument()
                    .select("script")
                    .attr("nonce", String.valueOf(page.getVaadinRequest().getAttribute(NONCE)));
            page.getVaadinResponse().setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
        });
    }
}
