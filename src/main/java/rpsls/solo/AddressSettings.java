package rpsls.solo;

import com.vaadin.flow.router.QueryParameters;
import java.util.List;
import java.util.Optional;
import rpsls.match.MatchId;
import rpsls.opponent.OpponentKind;
import rpsls.rules.Format;
import rpsls.rules.Variant;
import rpsls.ui.QueryChoices;

/** The settings that an address asks for, such as {@code ?format=first-to-3&weapons=3}. */
final class AddressSettings {

    private final QueryChoices choices;
    private final Optional<OpponentKind> opponent;
    private final Optional<Format> format;
    private final Optional<Variant> variant;
    private final Optional<MatchId> toBeat;

    AddressSettings(QueryParameters query) {
        choices = new QueryChoices(query);
        opponent = choices.read("opponent", List.of(OpponentKind.values()));
        format = choices.read("format", Format.CHOICES);
        variant = choices.read("weapons", List.of(Variant.values()));
        toBeat = query.getSingleParameter("beat").map(MatchId::in);
    }

    /** What is left out, or not understood, stays as the player has it. */
    SoloSettings apply(SoloSettings settings) {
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

    void showComplaints() {
        choices.showComplaints();
    }
}
