package rpsls.solo;

import static java.util.stream.Collectors.joining;
import static rpsls.ui.Words.say;

import com.vaadin.flow.router.QueryParameters;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import rpsls.match.MatchId;
import rpsls.opponent.OpponentKind;
import rpsls.rules.Format;
import rpsls.rules.Slugged;
import rpsls.rules.Variant;

/** The settings that an address asks for, such as {@code ?format=first-to-3&weapons=3}. */
final class AddressSettings implements UnaryOperator<SoloSettings> {

    /** A complaint quotes no more of a value than this. */
    private static final int QUOTED = 30;

    private final List<String> complaints = new ArrayList<>();
    private final Optional<OpponentKind> opponent;
    private final Optional<Format> format;
    private final Optional<Variant> variant;
    private final Optional<MatchId> toBeat;

    AddressSettings(QueryParameters query) {
        opponent = read(query, "opponent", List.of(OpponentKind.values()));
        format = read(query, "format", Format.CHOICES);
        variant = read(query, "weapons", List.of(Variant.values()));
        toBeat = query.getSingleParameter("beat").map(MatchId::in);
    }

    /** What is left out, or not understood, stays as the player has it. */
    @Override
    public SoloSettings apply(SoloSettings settings) {
        return new SoloSettings(
                opponent.orElse(settings.opponent()),
                format.orElse(settings.format()),
                variant.orElse(settings.variant()));
    }

    /** The match whose score is to be beaten. While it exists, its settings count and not the others. */
    Optional<MatchId> toBeat() {
        return toBeat;
    }

    boolean asksForAnything() {
        return opponent.isPresent() || format.isPresent() || variant.isPresent();
    }

    /** A sentence for each value that was not understood. */
    List<String> complaints() {
        return complaints;
    }

    private <T extends Slugged> Optional<T> read(QueryParameters query, String name, List<T> options) {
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
            complaints.add(say(
                    "address.unknown",
                    name,
                    quoted,
                    options.stream().map(Slugged::slug).collect(joining(", "))));
        }
        return match;
    }
}
