package rpsls.ui;

import static rpsls.ui.Words.say;

import java.util.EnumMap;
import java.util.Map;
import rpsls.match.Snapshot;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Seat;

/** A dot for each round, marked with a letter as well as a colour. */
final class RoundStrip extends RoundList {

    private final Map<Outcome, String> dots = new EnumMap<>(Outcome.class);

    RoundStrip() {
        super(Snapshot.RECENT);
        addClassName("strip");
        getElement().setAttribute("aria-label", say("board.strip"));
    }

    @Override
    void show(Snapshot snapshot) {
        super.show(snapshot);
        getElement().setAttribute("data-fixed", snapshot.format().length().isPresent());
    }

    @Override
    String item(int number, Round round, Seat seat) {
        return dots.computeIfAbsent(
                round.outcome(seat),
                outcome -> "<li data-outcome='%s' aria-label='%s'>%s</li>"
                        .formatted(
                                outcome.slug(),
                                Markup.escape(say("outcome." + outcome.slug())),
                                Markup.escape(say("mark." + outcome.slug()))));
    }
}
