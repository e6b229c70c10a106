package rpsls.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Collections;
import java.util.Locale;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/** Refuses the two kinds of request that could fill the heap by themselves: a large body, and a websocket. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 20)
class RequestLimits extends OncePerRequestFilter {

    static final int MOST_BYTES = 64 * 1024;

    private final PlainPages pages;

    RequestLimits(PlainPages pages) {
        this.pages = pages;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        if (asksForWebsocket(request)) {
            refuse(request, response, HttpStatus.BAD_REQUEST, "error");
        } else if (request.getContentLengthLong() > MOST_BYTES) {
            refuse(request, response, HttpStatus.PAYLOAD_TOO_LARGE, "too-large");
        } else if (request.getContentLengthLong() >= 0 || isPlainGet(request)) {
            chain.doFilter(request, response);
        } else {
            // A chunked body does not say how long it is. It is read here, and no further than the limit.
            byte[] body = request.getInputStream().readNBytes(MOST_BYTES + 1);
            if (body.length > MOST_BYTES) {
                refuse(request, response, HttpStatus.PAYLOAD_TOO_LARGE, "too-large");
            } else {
                chain.doFilter(new AlreadyRead(request, body), response);
            }
        }
    }

    private static boolean isPlainGet(HttpServletRequest request) {
        return request.getMethod().equals("GET") && request.getHeader(HttpHeaders.TRANSFER_ENCODING) == null;
    }

    private static boolean asksForWebsocket(HttpServletRequest request) {
        return Collections.list(request.getHeaders(HttpHeaders.UPGRADE)).stream()
                .anyMatch(protocols -> protocols.toLowerCase(Locale.ROOT).contains("websocket"));
    }

    private void refuse(HttpServletRequest request, HttpServletResponse response, HttpStatus status, String page)
            throws IOException {
        response.setHeader(HttpHeaders.CONNECTION, "close");
        pages.send(request, response, status.value(), page, request.getContextPath() + "/");
    }

    private static final class AlreadyRead extends HttpServletRequestWrapper {

        private final ByteArrayInputStream body;

        AlreadyRead(HttpServletRequest request, byte[] body) {
            super(request);
            this.body = new ByteArrayInputStream(body);
        }

        @Override
        public BufferedReader getReader() {
            return new BufferedReader(new InputStreamReader(body, UTF_8));
        }

        @Override
        public ServletInputStream getInputStream() {
            return new ServletInputStream() {
                @Override
                public int read() {
                    return body.read();
                }

                @Override
                public int read(byte[] into, int offset, int length) {
                    return body.read(into, offset, length);
                }

                @Override
                public boolean isFinished() {
                    return body.available() == 0;
                }

                @Override
                public boolean isReady() {
                    return true;
                }

                @Override
                public void setReadListener(ReadListener listener) {
                    throw new UnsupportedOperationException("The body has been read");
                }
            };
        }
    }
}
