package rpsls.daily;

import com.vaadin.flow.component.Component;
import java.time.LocalDate;
import java.util.Optional;
import rpsls.player.PlayerId;

/** The cards that circles add to a finished puzzle. */
public interface CircleCards {
    /** How a player's circles did on a day, if they are in any. */
    Optional<Component> resultsOn(LocalDate day, PlayerId player);

    /** An invitation to make a first circle. */
    Component invitation(PlayerId player);
}
