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
    private static final int WESTMOST = -12 * 60;
    private static final int EASTMOST = 14 * 60;

    private BrowserZone() {}

    /** What the browser's clock says now. It follows a traveller, and rules that are newer than this JDK. */
    public static void offsetNow(Consumer<ZoneOffset> next) {
        Script.call(UI.getCurrent(), "utcOffsetMinutes")
                .then(
                        Integer.class,
                        minutes -> next.accept(
                                ZoneOffset.ofTotalSeconds(60 * Math.max(WESTMOST, Math.min(EASTMOST, minutes)))));
    }

    /** For showing past times, whose offsets differ with the season. */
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
