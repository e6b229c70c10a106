package rpsls.shell;

import com.vaadin.flow.server.HandlerHelper;
import com.vaadin.flow.server.HandlerHelper.RequestType;
import com.vaadin.flow.server.VaadinRequest;
import com.vaadin.flow.server.VaadinRequestInterceptor;
import com.vaadin.flow.server.VaadinResponse;
import com.vaadin.flow.server.VaadinSession;

/**
 * Notes that a page's event could not be read. Flow catches whatever the game's listeners throw, so a failure that ends
 * such a request is Flow's own, and can be of any type.
 */
final class UnreadableEvents implements VaadinRequestInterceptor {

    private static final String FAILURE = "rpsls.unreadable";

    /** Whether this is the failure with which Flow gave up on the current request. */
    static boolean caused(Throwable failure) {
        VaadinRequest request = VaadinRequest.getCurrent();
        return request != null && failure.equals(request.getAttribute(FAILURE));
    }

    @Override
    public void handleException(
            VaadinRequest request, VaadinResponse response, VaadinSession session, Exception failure) {
        if (HandlerHelper.isRequestType(request, RequestType.UIDL)) {
            request.setAttribute(FAILURE, failure);
        }
    }

    @Override
    public void requestStart(VaadinRequest request, VaadinResponse response) {}

    @Override
    public void requestEnd(VaadinRequest request, VaadinResponse response, VaadinSession session) {}
}
