package rpsls.solo;

import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.dom.Element;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rpsls.board.PressGuard;
import rpsls.opponent.OpponentKind;

/** The opponents, all in sight by name. */
final class OpponentTabs extends Div {

    private @Nullable OpponentKind shown;

    OpponentTabs(PressGuard guard, Consumer<OpponentKind> onPick) {
        addClassName("opponents");
        getElement().setAttribute("role", "group").setAttribute("aria-label", say("opponent.title"));
        for (OpponentKind kind : OpponentKind.values()) {
            Element tab = new Element("button")
                    .setAttribute("id", idOf(kind))
                    .setAttribute("title", say("opponent." + kind.slug() + ".line"))
                    .setProperty("innerText", say("opponent." + kind.slug()));
            guard.onClick(tab, round -> onPick.accept(kind));
            getElement().appendChild(tab);
        }
    }

    void show(OpponentKind chosen) {
        if (chosen != shown) {
            shown = chosen;
            getElement()
                    .getChildren()
                    .forEach(tab -> tab.setAttribute(
                            "aria-pressed", String.valueOf(idOf(chosen).equals(tab.getAttribute("id")))));
        }
    }

    private static String idOf(OpponentKind kind) {
        return "opponent-" + kind.slug();
    }
}
