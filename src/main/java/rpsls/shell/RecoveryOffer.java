package rpsls.shell;

import com.vaadin.flow.component.Component;
import java.util.Optional;
import rpsls.player.PlayerId;

/** For a feature in which a player has built up something that they would hate to lose with their cookies. */
public interface RecoveryOffer {
    /** An offer to save a recovery link, unless the player has one or has had the offer before. */
    Optional<Component> makeOnce(PlayerId player);
}
