package rpsls.ui;

import static java.util.Objects.requireNonNullElse;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.page.ExtendedClientDetails;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.function.Consumer;

/** The player's time zone, which has to be asked of the browser. */
public final class BrowserZone {
    private BrowserZone() {}

    public static void then(Consumer<ZoneId> next) {
        UI.getCurrent().getPage().retrieveExtendedClientDetails(browser -> next.accept(of(browser)));
    }

    /** A browser may know a zone that is newer than this JDK. */
    private static ZoneId of(ExtendedClientDetails browser) {
        try {
            return ZoneId.of(requireNonNullElse(browser.getTimeZoneId(), ""));
        } catch (DateTimeException unknown) {
            return ZoneOffset.ofTotalSeconds(browser.getTimezoneOffset() / 1000);
        }
    }
}
