package rpsls.ui;

import com.vaadin.flow.server.VaadinRequest;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** The player's time zone, which the script sends with each of a page's requests. Without it, they are taken to be on UTC. */
public final class BrowserZone {
    private static final int WESTMOST = -12 * 60;
    private static final int EASTMOST = 14 * 60;

    private BrowserZone() {}

    /** What the browser's clock says now. It follows a traveller, and rules that are newer than this JDK. */
    public static ZoneOffset offset() {
        String sent = String.valueOf(VaadinRequest.getCurrent().getHeader("Rpsls-Utc-Offset"));
        int minutes = sent.matches("-?\\d{1,4}") ? Integer.parseInt(sent) : 0;
        return ZoneOffset.ofTotalSeconds(60 * Math.max(WESTMOST, Math.min(EASTMOST, minutes)));
    }

    /** The named zone, for showing past times, whose offsets differ with the season. */
    public static ZoneId named() {
        try {
            return ZoneId.of(String.valueOf(VaadinRequest.getCurrent().getHeader("Rpsls-Time-Zone")));
        } catch (DateTimeException newerThanThisJdk) {
            return offset();
        }
    }
}
