package rpsls.daily;

import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.router.RouteParameters;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import rpsls.match.MatchId;
import rpsls.rules.Slugged;

/** Which puzzle an address asks for: that of a date, that of a shared result, or with neither the current one. */
record PuzzleAddress(Optional<String> date, Optional<MatchId> beat) {
    static final PuzzleAddress CURRENT = new PuzzleAddress(Optional.empty(), Optional.empty());
    static final String ROUTE = "daily";
    static final String BEAT = "beat";

    /** Why an address leads to no puzzle: a part of the keys {@code daily.closed.REASON.*}. */
    enum Closed implements Slugged {
        UNKNOWN,
        NOT_YET,
        TOO_OLD
    }

    static PuzzleAddress of(RouteParameters route, QueryParameters query) {
        return new PuzzleAddress(route.get("id"), query.getSingleParameter(BEAT).map(MatchId::in));
    }

    static String of(LocalDate day) {
        return ROUTE + "/" + day;
    }

    static String toBeat(MatchId result) {
        return ROUTE + "?" + BEAT + "=" + result;
    }

    Optional<LocalDate> parsedDate() {
        try {
            return date.map(LocalDate::parse);
        } catch (DateTimeParseException noDate) {
            return Optional.empty();
        }
    }
}
