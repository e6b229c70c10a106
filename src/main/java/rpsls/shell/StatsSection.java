package rpsls.shell;

import com.vaadin.flow.component.html.Section;
import rpsls.player.PlayerId;

/** A card that another feature adds to the stats page. */
public interface StatsSection {
    Section create(PlayerId player);
}
