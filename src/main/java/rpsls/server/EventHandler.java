package rpsls.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinRequest;
import com.vaadin.flow.server.VaadinResponse;
import com.vaadin.flow.server.VaadinServiceInitListener;
import com.vaadin.flow.server.VaadinSession;
import com.vaadin.flow.server.communication.UidlRequestHandler;
import java.io.IOException;
import java.util.Optional;
import org.springframework.stereotype.Component;

/**
 * Flow's handler of clicks, keys and polls, but for how it reads their few hundred bytes. Flow takes 192 KB of buffers
 * for each, which would be two fifths of all that a throw leaves to the garbage collector.
 */
@Component
class EventHandler extends UidlRequestHandler implements VaadinServiceInitListener {

    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.addRequestHandler(this);
    }

    @Override
    public boolean handleRequest(VaadinSession session, VaadinRequest request, VaadinResponse response)
            throws IOException {
        if (!canHandleRequest(request)) {
            return false;
        }
        // RequestLimits has bounded the body. It is read and answered outside the lock, so a slow link holds up no
        // other tab.
        String body = new String(request.getInputStream().readAllBytes(), UTF_8);
        Optional<ResponseWriter> reply;
        session.lock();
        try {
            reply = synchronizedHandleRequest(session, request, response, body);
        } finally {
            session.unlock();
        }
        if (reply.isPresent()) {
            reply.get().writeResponse();
        }
        return reply.isPresent();
    }
}
