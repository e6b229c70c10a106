package rpsls.ui;

import com.vaadin.flow.component.HtmlContainer;
import java.util.function.Consumer;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** A list or a table of many names, built as markup, which takes a tenth of the heap of as many components. */
public class Markup extends HtmlContainer {
    public Markup(String tag) {
        super(tag);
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
