package rpsls.shell;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.muted;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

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

/** The player's preferences. Each takes effect, and is stored, as it is chosen. */
final class SettingsDialog extends TitledDialog {

    SettingsDialog(PlayerId player, Players players, Languages languages) {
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
        add(box("stack", scheme, language, muted(say("settings.keys")), version));
    }
}
