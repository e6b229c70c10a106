package rpsls.ui;

import static rpsls.ui.Components.withId;

import com.vaadin.flow.component.HtmlContainer;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** A list or a table of many names, built as markup, which takes a tenth of the heap of as many components. */
public class Markup extends HtmlContainer {
    public Markup(String tag) {
        super(tag);
    }

    /** A list whose builder fills an {@code li} for each item. */
    public static <T> Markup list(String tag, String id, List<T> items, BiConsumer<Element, T> builder) {
        return withId(new Markup(tag), id)
                .fill(list -> items.forEach(item -> builder.accept(list.appendElement("li"), item)));
    }

    /** Shows the children that a builder adds to an element. Jsoup sees to it that text stays text. */
    public Markup fill(Consumer<Element> builder) {
        Document page = Document.createShell("");
        page.outputSettings().prettyPrint(false);
        Element root = page.body().appendElement(getElement().getTag());
        builder.accept(root);
        getElement().setProperty("innerHTML", root.html());
        return this;
    }
}
