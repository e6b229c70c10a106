package rpsls.daily;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;
import rpsls.match.MatchId;

/** The front page takes a match to beat too. When that is a puzzle, the link is sent on to it. */
@Component
class PuzzleToBeat extends OncePerRequestFilter {
    /** Filters are made before storage is opened. */
    private final ObjectProvider<TryReader> reader;

    PuzzleToBeat(ObjectProvider<TryReader> reader) {
        this.reader = reader;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        boolean isFrontPage =
                request.getMethod().equals("GET") && request.getRequestURI().equals(request.getContextPath() + "/");
        MatchId id = MatchId.in(isFrontPage ? requireNonNullElse(request.getParameter(PuzzleAddress.BEAT), "") : "");
        if (!id.text().isEmpty() && reader.getObject().find(id).isPresent()) {
            response.setStatus(HttpServletResponse.SC_FOUND);
            response.setHeader(HttpHeaders.LOCATION, PuzzleAddress.toBeat(id));
        } else {
            chain.doFilter(request, response);
        }
    }
}
