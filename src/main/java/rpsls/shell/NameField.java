package rpsls.shell;

import static rpsls.ui.Components.styled;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.spring.annotation.SpringComponent;
import org.springframework.context.annotation.Scope;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.player.Name;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.ui.CheckedField;
import rpsls.ui.LightButton;
import rpsls.ui.MessagePanel;

/** The player's name, as they last gave it. */
@SpringComponent
@Scope("prototype")
public final class NameField extends CheckedField {
    private final PlayerId player;
    private final Players players;

    NameField(PlayerId player, Players players) {
        super("name", say("name.label"), say("name.too-long", Name.MAX_LENGTH));
        this.player = player;
        this.players = players;
        setValue(players.name(player).map(Name::text).orElse(""));
        setAutocomplete(Autocomplete.NICKNAME);
        checkWhileTyping(Name::isTooLong);
    }

    /** Remembers the name and goes on, unless the name is too long. */
    public void saveThen(Runnable next) {
        ifValid(!Name.isTooLong(getValue()), () -> {
            players.setName(player, Name.of(getValue()));
            next.run();
        });
    }

    /** Remembers the name as the focus leaves it, for a page that also has plain links. */
    public void saveWhenLeft() {
        addBlurListener(blur -> {
            if (!Name.isTooLong(getValue())) {
                players.setName(player, Name.of(getValue()));
            }
        });
    }

    @Override
    public LightButton submitButton(String id, String text, Runnable action) {
        return super.submitButton(id, text, () -> saveThen(action));
    }

    /** A page that says what the player is invited to, and has this field and Join. */
    public MessagePanel inInvitation(LineAwesomeIcon icon, String title, String text, Runnable join) {
        LightButton button = styled(submitButton("join", say("invite.join"), join), "primary");
        return styled(new MessagePanel(icon, title, text, this, button), "joining");
    }
}
