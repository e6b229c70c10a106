package rpsls.ui;

import static java.util.stream.Collectors.joining;
import static rpsls.ui.Words.say;

import com.vaadin.flow.router.QueryParameters;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import rpsls.rules.Slugged;

/** Reads options out of an address's query, in any letter case. */
public final class QueryChoices {
    /** A complaint quotes no more of a value than this. */
    private static final int QUOTED = 30;

    private final QueryParameters query;
    private final List<String> complaints = new ArrayList<>();

    public QueryChoices(QueryParameters query) {
        this.query = query;
    }

    public <T extends Slugged> Optional<T> read(String name, List<T> options) {
        String given = query.getParameters().entrySet().stream()
                .filter(parameter -> parameter.getKey().strip().equalsIgnoreCase(name))
                .flatMap(parameter -> parameter.getValue().stream())
                .findFirst()
                .orElse("")
                .strip();
        String slug = given.replaceAll("[\\s_]+", "-");
        Optional<T> match = options.stream()
                .filter(option -> option.slug().equalsIgnoreCase(slug))
                .findFirst();
        if (match.isEmpty() && !given.isEmpty()) {
            String quoted = given.length() > QUOTED ? given.substring(0, QUOTED) + "…" : given;
            String known = options.stream().map(Slugged::slug).collect(joining(", "));
            complaints.add(say("address.unknown", name, quoted, known));
        }
        return match;
    }

    /** Tells the player of each value that was not understood. */
    public void showComplaints() {
        if (!complaints.isEmpty()) {
            Notice.show(String.join(" ", complaints));
        }
    }
}
