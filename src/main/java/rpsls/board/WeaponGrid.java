package rpsls.board;

import static java.util.stream.Collectors.joining;
import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Lifecycle.whileAttached;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import rpsls.rules.Outcome;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;
import rpsls.ui.Icon;
import rpsls.ui.Keys;

/** The weapon buttons, and keys 1 to 5, which take the same path as clicks. */
public final class WeaponGrid extends Div {

    /** The digit on the key; failing that, its place in the number row, for layouts such as AZERTY. */
    static final String DIGIT = "(/^([0-9])$/.exec(event.key) ?? /^Digit([0-9])$/.exec(event.code) ?? ['', ''])[1]";

    static final String THROWING_KEY = Keys.FREE + " && !event.repeat && /[1-5]/.test(" + DIGIT + ")";

    /** Shows a press at once, and that the board is waiting, until the server has answered. Flow shows neither. */
    private static final String SHOW_PRESSES = """
            const press = button => {
              if (!button || !this.isConnected) return;
              const {match, rounds} = this.closest('[data-match]').dataset;
              sessionStorage.rpslsThrown = match + ':' + rounds;
              if (Vaadin.connectionState.state === 'connected' || this.hasAttribute('aria-busy')) return;
              button.dataset.pressed = '';
              this.setAttribute('aria-busy', true);
              const answered = (was, now) => {
                if (now !== 'connected') return;
                Vaadin.connectionState.removeStateChangeListener(answered);
                delete button.dataset.pressed;
                this.removeAttribute('aria-busy');
              };
              Vaadin.connectionState.addStateChangeListener(answered);
            };
            this.onclick = event => setTimeout(press, 0, event.target.closest('vaadin-button'));
            window.onkeydown = event => {
              if (!this.isConnected || !(%s)) return;
              event.preventDefault(); // Firefox can be set to search for whatever is typed.
              setTimeout(press, 0, this.querySelector(`[aria-keyshortcuts='${%s}']`));
            }""".formatted(THROWING_KEY, DIGIT);

    private final Map<Weapon, Button> buttons = new EnumMap<>(Weapon.class);

    private @Nullable Variant variant;
    private boolean locked;
    private Optional<Weapon> marked = Optional.empty();

    public WeaponGrid(DoubleClickGuard guard, BiConsumer<Turn, Weapon> onThrow) {
        addClassName("weapons");
        getElement().setAttribute("role", "group").setAttribute("aria-label", say("board.choose"));
        BiConsumer<Turn, Weapon> throwOn = (turn, weapon) -> {
            if (turn.playable() && turn.variant().allows(weapon)) {
                onThrow.accept(turn, weapon);
            }
        };

        Map<String, Weapon> keys = new HashMap<>();
        for (Weapon weapon : Variant.LIZARD_SPOCK.weapons()) {
            String key = String.valueOf(keys.size() + 1);
            keys.put(key, weapon);
            Button button = withId(new Button(GameWords.name(weapon), new Icon(WeaponIcons.of(weapon))), weapon.slug());
            attribute(button, "data-weapon", weapon.slug());
            button.getElement().setAttribute("aria-keyshortcuts", key);
            guard.on(button.getElement(), "click", (turn, data) -> throwOn.accept(turn, weapon));
            buttons.put(weapon, button);
            add(button);
        }

        getStyle().set("--beats", "'" + say("board.beats") + "'");
        addAttachListener(attach -> getElement().executeJs(SHOW_PRESSES));
        whileAttached(
                this,
                ui -> guard.on(
                                ui.getElement(),
                                "keydown",
                                (turn, data) -> Optional.ofNullable(keys.get(data.getString(DIGIT)))
                                        .ifPresent(weapon -> throwOn.accept(turn, weapon)))
                        .addEventData(DIGIT)
                        .setFilter(THROWING_KEY));
    }

    /** A locked weapon is marked only while it lies face up. */
    public void show(Turn turn, Optional<Weapon> faceUp) {
        if (turn.variant() == variant && turn.locked() == locked && faceUp.equals(marked)) {
            return;
        }
        variant = turn.variant();
        locked = turn.locked();
        marked = faceUp;

        buttons.forEach((weapon, button) -> {
            button.setVisible(turn.variant().allows(weapon));
            showWhatItBeats(button, weapon, turn.variant());
            // Not setEnabled: a disabled button would lose the focus.
            if (!turn.locked()) {
                button.getElement().removeAttribute("aria-disabled").removeAttribute("data-locked");
            } else {
                button.getElement()
                        .setAttribute("aria-disabled", "true")
                        .setAttribute("data-locked", faceUp.equals(Optional.of(weapon)));
            }
        });
    }

    /** The style sheet draws the weapons that this one beats, from the first and the last of them. */
    private static void showWhatItBeats(Button button, Weapon weapon, Variant variant) {
        List<Weapon> beaten = variant.weapons().stream()
                .filter(other -> weapon.against(other) == Outcome.WIN)
                .toList();
        attribute(button, "data-beats-first", beaten.stream().findFirst());
        attribute(button, "data-beats-second", beaten.stream().skip(1).findFirst());
        button.getElement()
                .setAttribute(
                        "title",
                        beaten.stream().map(GameWords::name).collect(joining(", ", say("board.beats") + " ", "")));
    }
}
