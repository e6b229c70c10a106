package rpsls.shell;

import org.atmosphere.cpr.AtmosphereResource;
import org.atmosphere.cpr.AtmosphereResourceEvent;
import org.atmosphere.cpr.DefaultBroadcaster;
import org.atmosphere.cpr.Deliver;

/**
 * Puts a push in Atmosphere's cache before the page's session is unlocked, and so before its next long poll can look
 * there. The default does that on another thread: a long poll that arrives first finds nothing, and the message waits
 * until that poll times out. The writing itself is still left to another thread.
 */
public class OrderedBroadcaster extends DefaultBroadcaster {
    @Override
    protected void dispatchMessages(Deliver message) {
        push(message);
    }

    /** Writes to a long poll only once {@link LongPolls} has parked it. */
    @Override
    protected void prepareInvokeOnStateChange(AtmosphereResource poll, AtmosphereResourceEvent event) {
        synchronized (poll.getRequest()) {
            super.prepareInvokeOnStateChange(poll, event);
        }
    }
}
