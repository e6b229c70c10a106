package rpsls.shell.page;

import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.dom.Element;
import java.util.Map;
import java.util.Optional;
import org.jsoup.nodes.DataNode;
import org.springframework.web.util.HtmlUtils;

/** Components as plain HTML. A hook appears only once it works, so the copy has its ids in {@code data-id}. */
final class StaticCopy {
    /** By its first name, a script would take each for a hook. */
    private static final Map<String, String> RENAMED =
            Map.of("id", "data-id", "data-match", "data-copied-match", "data-rounds", "data-copied-rounds");

    private StaticCopy() {}

    static void append(org.jsoup.nodes.Element parent, Element original) {
        if (original.isTextNode()) {
            parent.appendText(original.getText());
        } else if (original.isVisible()) {
            org.jsoup.nodes.Element copy = parent.appendElement(original.getTag());
            original.getAttributeNames()
                    .forEach(name -> copy.attr(RENAMED.getOrDefault(name, name), original.getAttribute(name)));
            Optional.ofNullable(original.getProperty("style")).ifPresent(style -> copy.attr("style", style));
            // As data, which is written out as it is. Parsing it would only cost time.
            String html = original.getProperty("innerHTML", "")
                    + HtmlUtils.htmlEscape(original.getProperty("innerText", ""), "UTF-8")
                            .replace("\n", "<br>");
            if (!html.isEmpty()) {
                copy.appendChild(new DataNode(html));
            }
            original.getChildren().forEach(child -> append(copy, child));
            original.getComponent()
                    .filter(TextField.class::isInstance)
                    .ifPresent(field -> fill(copy, (TextField) field));
        }
    }

    /** A field would make these parts for itself, once its script is there. */
    private static void fill(org.jsoup.nodes.Element copy, TextField field) {
        copy.attr("value", field.getValue()).attr("label", field.getLabel());
        copy.appendElement("label").attr("slot", "label").text(field.getLabel());
        copy.appendElement("input")
                .attr("slot", "input")
                .attr("aria-label", field.getLabel())
                .val(field.getValue());
    }
}
