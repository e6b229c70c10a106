package rpsls.daily.circle;

import static rpsls.ui.Address.urlOf;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.guarded;
import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.muted;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import rpsls.daily.CircleCards;
import rpsls.player.PlayerId;
import rpsls.shell.preview.LinkPreview;
import rpsls.shell.preview.Picture;
import rpsls.ui.Address;
import rpsls.ui.LightButton;

/** What circles put on other pages: a link and cards on the puzzle, and their links' previews. */
@SpringComponent
class CirclesElsewhere implements CircleCards, LinkPreview.Source {

    private final Circles circles;
    private final CircleReader reader;

    CirclesElsewhere(Circles circles, CircleReader reader) {
        this.circles = circles;
        this.reader = reader;
    }

    @Override
    public Optional<Component> resultsOn(LocalDate day, PlayerId player) {
        List<CircleWeek> own = reader.on(day, player);
        Stream<Anchor> rows = own.stream()
                .map(results -> CircleRows.onDay(day, results, reader.newWinners(results.circle(), player, day)));
        return own.isEmpty() ? Optional.empty() : Optional.of(withId(CircleRows.list(rows), "circles-today"));
    }

    @Override
    public Component invitation(PlayerId player) {
        Runnable create = () -> Address.goTo(CircleView.class, circles.create(player, Optional.empty()));
        LightButton button = guarded(new LightButton("create-circle", say("circle.create"), create));
        return card(say("circle.invitation.title"), muted(say("circle.about")), button);
    }

    @Override
    public Component link() {
        return withId(styled(linkButton(urlOf(CirclesView.class), say("circle.title")), "pill"), "circles");
    }

    @Override
    public Optional<LinkPreview> preview(Address address) {
        return address.page() == CircleView.class
                ? Optional.of(new LinkPreview(say("circle.preview.title"), say("circle.about"), Picture.Motif.PUZZLE))
                : Optional.empty();
    }
}
