package rpsls.board;

import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import rpsls.rules.Outcome;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;
import rpsls.ui.Icon;
import rpsls.ui.Notice;
import rpsls.ui.Words;

/** The weapon buttons. The script clicks them for keys 1 to 5. */
public final class WeaponGrid extends Div {

    private final Map<Weapon, Button> buttons = new EnumMap<>(Weapon.class);

    private @Nullable Variant variant;
    private boolean locked;
    private Optional<Weapon> marked = Optional.empty();

    public WeaponGrid(PressGuard guard, BiConsumer<OpenRound, Weapon> onThrow) {
        addClassName("weapons");
        getElement().setAttribute("role", "group").setAttribute("aria-label", say("board.choose"));
        getStyle().set("--beats", "'" + say("board.beats") + "'");
        for (Weapon weapon : Variant.LIZARD_SPOCK.weapons()) {
            Button button = withId(new Button(GameWords.name(weapon), new Icon(WeaponIcons.of(weapon))), weapon.slug());
            attribute(button, "data-weapon", weapon.slug());
            attribute(button, "aria-keyshortcuts", String.valueOf(buttons.size() + 1));
            guard.onThrow(button.getElement(), round -> {
                if (round.playable() && round.variant().allows(weapon)) {
                    Notice.clear();
                    onThrow.accept(round, weapon);
                }
            });
            buttons.put(weapon, button);
            add(button);
        }
    }

    /** A locked weapon is marked only while it lies face up. */
    public void show(OpenRound round, Optional<Weapon> faceUp) {
        if (round.variant() == variant && round.locked() == locked && faceUp.equals(marked)) {
            return;
        }
        variant = round.variant();
        locked = round.locked();
        marked = faceUp;

        buttons.forEach((weapon, button) -> {
            button.setVisible(round.variant().allows(weapon));
            showWhatItBeats(button, weapon, round.variant());
            // Not setEnabled: a disabled button would lose the focus.
            attribute(button, "aria-disabled", locked ? "true" : null);
            attribute(button, "data-locked", locked && faceUp.equals(Optional.of(weapon)) ? "" : null);
        });
    }

    /** Gives the buttons their ids, or takes them away for as long as the page holds the buttons unseen. */
    public void setHooked(boolean hooked) {
        buttons.forEach((weapon, button) -> attribute(button, "id", hooked ? weapon.slug() : null));
    }

    /** A round has gone by without the player, so a tap that was meant for it must not be spent on the next. */
    public void noteMissed(OpenRound round) {
        buttons.values().forEach(button -> attribute(button, "data-meaning", round.of() + " " + round.revealed()));
    }

    /** The style sheet paints the weapons that this one beats, from the first and the last of them. */
    private static void showWhatItBeats(Button button, Weapon weapon, Variant variant) {
        List<Weapon> beaten = variant.weapons().stream()
                .filter(other -> weapon.against(other) == Outcome.WIN)
                .toList();
        attribute(button, "data-beats-first", beaten.stream().findFirst());
        attribute(button, "data-beats-second", beaten.stream().skip(1).findFirst());
        String names = Words.list(beaten.stream().map(GameWords::name).toList());
        attribute(button, "title", say("board.beats-these", names));
    }
}
