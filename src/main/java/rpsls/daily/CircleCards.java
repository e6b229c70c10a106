package rpsls.daily;

import com.vaadin.flow.component.Component;
import java.time.LocalDate;
import java.util.Optional;
import rpsls.player.PlayerId;

/** What circles add to the puzzle: a link while it is played, and cards once it is finished. */
public interface CircleCards {

    /** A link to the player's circles. */
    Component link();
    /** How a player's circles did on a day, if they are in any. */
    Optional<Component> resultsOn(LocalDate day, PlayerId player);

    /** An invitation to make a first circle. */
    Component invitation(PlayerId player);
}
