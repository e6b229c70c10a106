package rpsls.shell;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.CustomizedSystemMessages;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.SystemMessages;
import com.vaadin.flow.server.VaadinRequest;
import com.vaadin.flow.server.VaadinServiceInitListener;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.Locale;
import rpsls.ui.Words;

/** Prepares each session, and each UI that comes to life in a page. */
@SpringComponent
record PageSetup(Words words, PagePreferences chosen) implements VaadinServiceInitListener {
    @Override
    public void serviceInit(ServiceInitEvent event) {

        event.getSource().addSessionInitListener(init -> init.getSession().setErrorHandler(new Failures()));
        event.getSource().setSystemMessagesProvider(info -> systemMessages(info.getLocale()));
        event.getSource().addUIInitListener(init -> prepareUi(init.getUI()));
    }

    private void prepareUi(UI ui) {
        VaadinRequest request = VaadinRequest.getCurrent();
        PagePreferences.Look look = chosen.of(request);
        Locale language = look.language();
        ui.getSession().setLocale(language);
        ui.setLocale(language);
        BrowserScripts.prepare(ui, look.scheme());
    }

    /** A lost session is no news: the page reloads without a banner and finds the match where it was. */
    private SystemMessages systemMessages(Locale language) {
        CustomizedSystemMessages messages = new CustomizedSystemMessages();
        messages.setSessionExpiredNotificationEnabled(false);
        messages.setCookiesDisabledNotificationEnabled(false);
        messages.setInternalErrorCaption(words.getTranslation("failure.title", language));
        messages.setInternalErrorMessage(words.getTranslation("failure.unexpected", language));
        return messages;
    }
}
