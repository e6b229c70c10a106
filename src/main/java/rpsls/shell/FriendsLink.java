package rpsls.shell;

import com.vaadin.flow.component.html.Anchor;

/** Another way to play with people, which the Friends page links to. The toolbar has no room for more on a phone. */
public interface FriendsLink {
    Anchor create();
}
