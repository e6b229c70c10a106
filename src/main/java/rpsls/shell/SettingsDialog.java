package rpsls.shell;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.muted;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import rpsls.Version;
import rpsls.player.ColorScheme;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.player.Preferences;
import rpsls.text.Languages;
import rpsls.ui.Choices;
import rpsls.ui.OptionList;
import rpsls.ui.Script;
import rpsls.ui.TitledDialog;
import rpsls.ui.Words;

/** The player's preferences, each stored as it is chosen, and the way to their devices and their data. */
final class SettingsDialog extends TitledDialog {

    SettingsDialog(PlayerId player, Players players, Languages languages, List<StatsSection> sections) {
        super(say("nav.settings"));
        Preferences preferences = players.preferences(player);

        Choices<ColorScheme> scheme = Choices.of("scheme", List.of(ColorScheme.values()), preferences.colorScheme());
        scheme.addValueChangeListener(change -> {
            players.setColorScheme(player, change.getValue());
            Script.call(this, "showScheme", change.getValue().slug());
        });

        OptionList<Optional<Locale>> language =
                new OptionList<>(say("settings.language"), preferences.language(), picked -> {
                    players.setLanguage(player, picked);
                    BrowserTabs.reloadAll();
                });
        language.offer(Optional.empty(), "language-browser", say("settings.like-browser"));
        for (Locale own : languages.all()) {
            language.offer(Optional.of(own), "language-" + own.toLanguageTag(), Words.sayIn(own, "language.name"));
        }

        Paragraph version = withId(muted(say("settings.version", Version.NUMBER)), "version");
        Div shortcuts = box("shortcuts");
        sections.forEach(section -> section.shortcuts().forEach(shortcuts::add));
        add(box("stack", scheme, language, shortcuts, withId(muted(say("settings.keys")), "keys"), version));
    }
}
