package rpsls.shell;

import static rpsls.ui.Words.say;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.dom.DomEvent;
import com.vaadin.flow.server.CustomizedSystemMessages;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.SystemMessages;
import com.vaadin.flow.server.VaadinRequest;
import com.vaadin.flow.server.VaadinServiceInitListener;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.Locale;
import rpsls.storage.Outages;
import rpsls.ui.Notice;
import rpsls.ui.Script;
import rpsls.ui.Words;

/** Prepares each session, and each UI that comes to life in a page. */
@SpringComponent
class PageSetup implements VaadinServiceInitListener {
    /** The round of a throw that was lost with the session before this one, or 0 for any other press. */
    private static final String LOST_ROUND = "event.detail";

    private final Words words;
    private final PagePreferences chosen;
    private final Outages outages;

    PageSetup(Words words, PagePreferences chosen, Outages outages) {
        this.words = words;
        this.chosen = chosen;
        this.outages = outages;
    }

    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.addVaadinRequestInterceptor(new UnreadableEvents());
        event.getSource().addSessionInitListener(init -> init.getSession().setErrorHandler(new Failures(outages)));
        event.getSource().setSystemMessagesProvider(info -> systemMessages(info.getLocale()));
        event.getSource().addUIInitListener(init -> prepareUi(init.getUI()));
    }

    private void prepareUi(UI ui) {
        VaadinRequest request = VaadinRequest.getCurrent();
        PagePreferences.Look look = chosen.of(request);
        Locale language = look.language();
        ui.getSession().setLocale(language);
        ui.setLocale(language);
        ui.getReconnectDialogConfiguration().setDialogText(ui.getTranslation("connection.reconnecting"));
        ui.getReconnectDialogConfiguration().setDialogTextGaveUp(ui.getTranslation("connection.lost"));
        Script.call(
                ui,
                "prepare",
                ui.getTranslation("connection.online"),
                language.toLanguageTag(),
                look.scheme().slug());
        ui.getElement().addEventListener("press-lost", PageSetup::askAgain).addEventData(LOST_ROUND);
    }

    private static void askAgain(DomEvent lost) {
        int round = (int) lost.getEventData().getNumber(LOST_ROUND);
        Notice.show(round > 0 ? say("connection.lost-throw", round) : say("connection.lost-press"));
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
