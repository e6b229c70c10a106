package rpsls.daily;

import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Routes.urlOf;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Anchor;
import org.springframework.stereotype.Component;
import rpsls.shell.FriendsLink;

/** Offers circles on the Friends page. */
@Component
class CirclesLink implements FriendsLink {
    @Override
    public Anchor create() {
        return withId(linkButton(urlOf(CirclesView.class), say("circle.link")), "circles");
    }
}
