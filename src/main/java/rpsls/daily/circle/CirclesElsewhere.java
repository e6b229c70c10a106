package rpsls.daily.circle;

import static rpsls.ui.Address.urlOf;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.guarded;
import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.muted;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import rpsls.daily.CircleCards;
import rpsls.player.PlayerId;
import rpsls.shell.FriendsLink;
import rpsls.shell.preview.LinkPreview;
import rpsls.shell.preview.Picture;
import rpsls.ui.Address;
import rpsls.ui.LightButton;

/** What circles put on other pages: cards under a finished puzzle, an entry under Friends, and their links' previews. */
@SpringComponent
class CirclesElsewhere implements CircleCards, FriendsLink, LinkPreview.Source {

    private final Circles circles;
    private final CircleReader reader;

    CirclesElsewhere(Circles circles, CircleReader reader) {
        this.circles = circles;
        this.reader = reader;
    }

    @Override
    public Optional<Component> resultsOn(LocalDate day, PlayerId player) {
        List<CircleWeek> own = reader.on(day, player);
        return own.isEmpty() ? Optional.empty() : Optional.of(withId(CircleRows.onDay(day, own), "circles-today"));
    }

    @Override
    public Component invitation(PlayerId player) {
        Runnable create = () -> Address.goTo(CircleView.class, circles.create(player, Optional.empty()));
        LightButton button = guarded(new LightButton("create-circle", say("circle.create"), create));
        return card(say("circle.invitation.title"), muted(say("circle.about")), button);
    }

    @Override
    public Anchor create() {
        return withId(linkButton(urlOf(CirclesView.class), say("circle.link")), "circles");
    }

    @Override
    public Optional<Section> listFor(PlayerId player) {
        List<Circle> own = reader.of(player);
        return own.isEmpty() ? Optional.empty() : Optional.of(withId(CircleRows.of(own), "your-circles"));
    }

    @Override
    public Optional<LinkPreview> preview(Address address) {
        return address.page() == CircleView.class
                ? Optional.of(new LinkPreview(say("circle.preview.title"), say("circle.about"), Picture.Motif.PUZZLE))
                : Optional.empty();
    }
}
