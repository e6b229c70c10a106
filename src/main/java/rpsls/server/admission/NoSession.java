package rpsls.server.admission;

import jakarta.servlet.ServletContext;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpSession;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A request that is to leave no session behind. Vaadin wants one even for a page's HTML, which is all that a crawler or
 * a monitor ever asks for, so it is given one that the server knows nothing of.
 */
final class NoSession extends HttpServletRequestWrapper {
    private @Nullable HttpSession passing;

    NoSession(HttpServletRequest request) {
        super(request);
    }

    @Override
    public @Nullable HttpSession getSession() {
        return getSession(true);
    }

    @Override
    public @Nullable HttpSession getSession(boolean create) {
        if (create && passing == null) {
            passing = new Passing();
        }
        return passing;
    }

    private final class Passing implements HttpSession {
        private final Map<String, Object> attributes = new HashMap<>();

        @Override
        public @Nullable Object getAttribute(String name) {
            return attributes.get(name);
        }

        @Override
        public Enumeration<String> getAttributeNames() {
            return Collections.enumeration(attributes.keySet());
        }

        @Override
        public void setAttribute(String name, Object value) {
            attributes.put(name, value);
        }

        @Override
        public void removeAttribute(String name) {
            attributes.remove(name);
        }

        @Override
        public void invalidate() {
            attributes.clear();
        }

        @Override
        public ServletContext getServletContext() {
            return NoSession.this.getServletContext();
        }

        @Override
        public String getId() {
            return "";
        }

        @Override
        public boolean isNew() {
            return true;
        }

        @Override
        public long getCreationTime() {
            return 0;
        }

        @Override
        public long getLastAccessedTime() {
            return 0;
        }

        @Override
        public int getMaxInactiveInterval() {
            return 0;
        }

        @Override
        public void setMaxInactiveInterval(int seconds) {}
    }
}
