package rpsls.devices;

import static rpsls.ui.Words.say;

import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinServiceInitListener;
import com.vaadin.flow.spring.annotation.SpringComponent;
import rpsls.ui.Notice;

/** Says that linking has worked. Linking ends the session, so the browser brings the news to its next page. */
@SpringComponent
class LinkedNotice implements VaadinServiceInitListener {
    static final String EVENT = "linked";

    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.getSource()
                .addUIInitListener(init ->
                        init.getUI().getElement().addEventListener(EVENT, linked -> Notice.show(say("device.linked"))));
    }
}
