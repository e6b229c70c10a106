package rpsls.shell;

import jakarta.servlet.ServletException;
import java.io.IOException;
import org.atmosphere.container.Servlet30CometSupport;
import org.atmosphere.cpr.Action;
import org.atmosphere.cpr.AtmosphereConfig;
import org.atmosphere.cpr.AtmosphereRequest;
import org.atmosphere.cpr.AtmosphereResponse;

/**
 * Parks a long poll under its request's lock, which {@link OrderedBroadcaster} takes to answer it. Atmosphere lets a push
 * answer a long poll that is only half parked. It then parks it all the same, and the browser has the answer only when
 * that times out.
 */
public class LongPolls extends Servlet30CometSupport {

    public LongPolls(AtmosphereConfig config) {
        super(config);
    }

    @Override
    public Action service(AtmosphereRequest request, AtmosphereResponse response) throws IOException, ServletException {
        synchronized (request) {
            return super.service(request, response);
        }
    }
}
