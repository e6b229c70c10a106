package rpsls.daily;

import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Routes.urlOf;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Section;
import java.util.Optional;
import org.springframework.stereotype.Component;
import rpsls.player.PlayerId;
import rpsls.shell.FriendsLink;

/** Offers circles on the Friends page. */
@Component
record CirclesLink(CircleReader reader) implements FriendsLink {
    @Override
    public Anchor create() {
        return withId(linkButton(urlOf(CirclesView.class), say("circle.link")), "circles");
    }

    @Override
    public Optional<Section> listFor(PlayerId player) {
        return Optional.of(reader.of(player))
                .filter(own -> !own.isEmpty())
                .map(own -> withId(CircleRows.of(own), "your-circles"));
    }
}
