package rpsls.daily;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import rpsls.match.MatchId;
import rpsls.rules.Slugged;
import rpsls.ui.Address;

/** Which puzzle an address asks for: that of a date, that of a shared result, or with neither the current one. */
record PuzzleAddress(String date, Optional<MatchId> beat) {
    static final PuzzleAddress CURRENT = new PuzzleAddress("", Optional.empty());
    static final String ROUTE = "daily";
    static final String BEAT = "beat";

    /** Why an address leads to no puzzle: a part of the keys {@code daily.closed.REASON.*}. */
    enum Closed implements Slugged {
        UNKNOWN,
        NOT_YET,
        TOO_OLD
    }

    static PuzzleAddress in(Address address) {
        return new PuzzleAddress(
                address.id(), address.query().getSingleParameter(BEAT).map(MatchId::in));
    }

    static String of(LocalDate day) {
        return ROUTE + "/" + day;
    }

    static String toBeat(MatchId result) {
        return ROUTE + "?" + BEAT + "=" + result;
    }

    Optional<LocalDate> parsedDate() {
        try {
            return Optional.of(LocalDate.parse(date));
        } catch (DateTimeParseException noDate) {
            return Optional.empty();
        }
    }
}
