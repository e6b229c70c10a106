package rpsls.server;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;
import rpsls.storage.Database;

/**
 * Lets the log tell that a request failed because the database is out of reach. Of a {@link ServletException}, Tomcat logs
 * only the root cause, which is then just some socket's.
 */
@Component
class OutageFilter extends OncePerRequestFilter {

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        try {
            chain.doFilter(request, response);
        } catch (ServletException failure) {
            if (Database.isOutOfReach(failure)) {
                throw new DataAccessResourceFailureException("The database is out of reach", failure);
            }
            throw failure;
        }
    }
}
