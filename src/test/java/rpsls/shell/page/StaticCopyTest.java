package rpsls.shell.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.dom.Element;
import java.util.ArrayList;
import java.util.List;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Node;
import org.jsoup.parser.HtmlTreeBuilder;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Test;

class StaticCopyTest {
    @Test
    void markupIsCopiedAndTextEscapedWithoutBeingParsed() {
        List<String> parsed = new ArrayList<>();
        Parser watched = new Parser(new HtmlTreeBuilder()) {
            @Override
            public List<Node> parseFragmentInput(String html, org.jsoup.nodes.Element context, String base) {
                parsed.add(html);
                return super.parseFragmentInput(html, context, base);
            }
        };
        Document page = Document.createShell("").parser(watched);
        page.outputSettings().prettyPrint(false);
        Element picture = new Element("i").setProperty("innerHTML", "<svg viewBox=\"0 0 1 1\"></svg>");
        Element words = new Element("p").setProperty("innerText", "<b>Zoë</b>\nwins");

        StaticCopy.append(page.body(), new Element("div").appendChild(picture, words));

        assertThat(parsed).isEmpty();
        assertThat(page.body().html())
                .isEqualTo("<div><i><svg viewBox=\"0 0 1 1\"></svg></i><p>&lt;b&gt;Zoë&lt;/b&gt;<br>wins</p></div>");
    }
}
