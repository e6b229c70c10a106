package rpsls.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import rpsls.Settings;

class LegalLinksTest {
    @Test
    void nothingIsAddedUnlessAnAddressIsGiven() {
        assertThat(footer("", " ")).isEmpty();
    }

    @Test
    void oneAddressIsLinkedAloneAndAsItWasGiven() {
        String address = "https://example.org/?page=2&copy;=1#daten";

        assertThat(Jsoup.parse(footer("", " " + address)).select("a"))
                .singleElement()
                .returns("Datenschutz", Element::text)
                .returns(address, link -> link.attr("href"));
    }

    private static String footer(String imprint, String privacy) {
        Settings.Limits limits = new Settings.Limits(0, 1, 1, 1, 1, 1, 1, 1, 1);
        return new LegalLinks(new Settings(null, "", imprint, privacy, false, limits), new Texts())
                .footer(Locale.GERMAN);
    }
}
