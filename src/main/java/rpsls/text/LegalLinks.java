package rpsls.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;
import org.springframework.stereotype.Component;
import org.springframework.web.util.HtmlUtils;
import rpsls.Settings;

/** The links to the host's imprint and privacy notice. They are plain HTML, so they work where the game does not. */
@Component
public class LegalLinks {
    private final Settings settings;
    private final Texts texts;

    public LegalLinks(Settings settings, Texts texts) {
        this.settings = settings;
        this.texts = texts;
    }

    /** The markup for the foot of a page, which is empty if the host has given neither address. */
    public String footer(Locale language) {
        String links =
                link(language, "imprint", settings.imprintUrl()) + link(language, "privacy", settings.privacyUrl());
        return links.isEmpty() ? "" : "<footer class=\"legal\">" + links + "</footer>";
    }

    /** A link opens in another tab, which leaves a game running, and does not give a room's or a duel's address away. */
    private String link(Locale language, String name, String address) {
        return address.isBlank()
                ? ""
                : "<a id=\"%s\" href=\"%s\" target=\"_blank\" rel=\"noreferrer\">%s</a>"
                        .formatted(name, escape(address.strip()), escape(texts.say(language, "legal." + name)));
    }

    private static String escape(String text) {
        return HtmlUtils.htmlEscape(text, UTF_8.name());
    }
}
