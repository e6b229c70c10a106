package rpsls.shell;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Section;
import java.util.List;
import rpsls.player.PlayerId;

/** A card that another feature adds to the stats page, and the links that Settings has to what is on it. */
public interface StatsSection {
    Section create(PlayerId player);

    List<Anchor> shortcuts();
}
