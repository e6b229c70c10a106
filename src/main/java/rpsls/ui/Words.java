package rpsls.ui;

import com.ibm.icu.text.ListFormatter;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.i18n.I18NProvider;
import java.text.Bidi;
import java.util.List;
import java.util.Locale;
import org.springframework.context.i18n.LocaleContext;
import org.springframework.context.i18n.LocaleContextHolder;
import org.springframework.stereotype.Component;
import rpsls.text.Languages;
import rpsls.text.Texts;

/** Gives views the texts of the bundles. */
@Component
public class Words implements I18NProvider {

    private final Texts texts;
    private final Languages languages;

    Words(Texts texts, Languages languages) {
        this.texts = texts;
        this.languages = languages;
    }

    /** A text in the language of the page being built. */
    public static String say(String key, Object... arguments) {
        return sayIn(language(), key, arguments);
    }

    public static Locale language() {
        UI ui = UI.getCurrent();
        return ui == null ? LocaleContextHolder.getLocale() : ui.getLocale();
    }

    /** Builds something in a language, for a page that has no UI yet. */
    public static void in(Locale language, Runnable build) {
        LocaleContext before = LocaleContextHolder.getLocaleContext();
        LocaleContextHolder.setLocale(language);
        try {
            build.run();
        } finally {
            LocaleContextHolder.setLocaleContext(before);
        }
    }

    public static String sayIn(Locale language, String key, Object... arguments) {
        return I18NProvider.translate(language, key, arguments);
    }

    /** Items in a row, with the commas of the page's language. */
    public static String list(List<String> items) {
        return ListFormatter.getInstance(language(), ListFormatter.Type.AND, ListFormatter.Width.NARROW)
                .format(items);
    }

    /** Fences a name off if it or the page runs from the right, so that neither reorders the other. */
    public static String isolated(String name) {
        return Languages.isRightToLeft(language()) || Bidi.requiresBidi(name.toCharArray(), 0, name.length())
                ? "\u2068" + name + "\u2069"
                : name;
    }

    @Override
    public List<Locale> getProvidedLocales() {
        return languages.all();
    }

    @Override
    public String getTranslation(String key, Locale language, Object... arguments) {
        return texts.say(language, key, arguments);
    }
}
