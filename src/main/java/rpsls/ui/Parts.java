package rpsls.ui;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HasElement;
import com.vaadin.flow.component.HasStyle;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Section;
import org.jspecify.annotations.Nullable;

/** Shorthand for putting components together. */
public final class Parts {

    private Parts() {}

    public static <C extends HasStyle> C styled(C component, String... classNames) {
        component.addClassNames(classNames);
        return component;
    }

    public static <C extends Component> C withId(C component, String id) {
        component.setId(id);
        return component;
    }

    public static Div box(String className, Component... children) {
        return styled(new Div(children), className);
    }

    /** A titled panel. */
    public static Section card(String title, Component... children) {
        Section card = styled(new Section(new H2(title)), "card");
        card.add(children);
        return card;
    }

    /** A link that looks like a button. The address is relative to the game's root. */
    public static Anchor linkButton(String address, String text) {
        return styled(new Anchor(address, text), "button");
    }

    /** Sets a {@code data-} attribute, or removes it when the value is null. */
    public static void data(HasElement component, String name, @Nullable String value) {
        if (value == null) {
            component.getElement().removeAttribute("data-" + name);
        } else {
            component.getElement().setAttribute("data-" + name, value);
        }
    }
}
