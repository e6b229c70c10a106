package rpsls.ui;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HasElement;
import com.vaadin.flow.component.HasStyle;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.html.UnorderedList;
import com.vaadin.flow.dom.Element;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rpsls.rules.Slugged;

/** Shorthand for putting components together. */
public final class Components {

    private Components() {}

    public static <C extends HasStyle> C styled(C component, String... classNames) {
        component.addClassNames(classNames);
        return component;
    }

    public static <C extends Component> C withId(C component, String id) {
        component.setId(id);
        return component;
    }

    /**
     * Marks a button that ends, removes, reveals or restarts something. The script disables it for a moment once it is
     * pressed, as it does any control that takes another's place, and {@code PressesIT} finds it by this.
     */
    public static <C extends HasElement> C guarded(C button) {
        button.getElement().setAttribute("data-guarded", true);
        return button;
    }

    public static Div box(String className, Component... children) {
        return styled(new Div(children), className);
    }

    public static Paragraph muted(String text) {
        return styled(new Paragraph(text), "muted");
    }

    /** The top of a page: its title, and a line about it. */
    public static Div heading(String title, String about) {
        return box("heading", new H2(title), muted(about));
    }

    /** A number, large, over what it counts. */
    public static Div figure(Span value, String label) {
        return box("card", value, new Span(label));
    }

    /** A titled panel. */
    public static Section card(String title, Component... children) {
        Section card = styled(new Section(write(new H2(), title)), "card");
        card.add(children);
        return card;
    }

    /** A link to a file, which the router leaves alone. */
    public static Anchor download(String id, String address, String text) {
        Anchor link = withId(new Anchor(address, text), id);
        link.getElement().setAttribute("download", true);
        link.setRouterIgnore(true);
        return link;
    }

    /** A link that looks like a button. The address is relative to the game's root. */
    public static Anchor linkButton(String address, String text) {
        return styled(new Anchor(address, text), "button");
    }

    /** A list of {@link #row}s. */
    public static UnorderedList rows(Stream<Anchor> rows) {
        return styled(new UnorderedList(rows.map(ListItem::new).toArray(ListItem[]::new)), "rows");
    }

    /** A link for a list: what it is on the left and how it stands on the right, each in a bold line and a quiet one. */
    public static Anchor row(String address, String what, String detail, String how, String state) {
        return new Anchor(
                address, box("what", new Span(what), new Span(detail)), box("how", new Span(how), new Span(state)));
    }

    /**
     * Sets the text of a component that holds nothing else. Flow's own {@code setText} sends the same text again, which
     * makes a live region repeat itself. It also counts on a text node, which takes heap and which a page translator
     * would have replaced.
     */
    public static <C extends HasElement> C write(C component, String text) {
        component.getElement().setProperty("innerText", text);
        return component;
    }

    /** Sets an attribute, or removes it when the value is null. */
    public static void attribute(HasElement component, String name, @Nullable String value) {
        attribute(component.getElement(), name, value);
    }

    public static void attribute(Element element, String name, @Nullable String value) {
        if (value == null) {
            element.removeAttribute(name);
        } else if (!value.equals(element.getAttribute(name))) { // Setting it checks the name by a regex.
            element.setAttribute(name, value);
        }
    }

    /** Sets an attribute to a constant's slug, or removes it when there is none. */
    public static void attribute(HasElement component, String name, Optional<? extends Slugged> value) {
        attribute(component, name, value.map(Slugged::slug).orElse(null));
    }
}
