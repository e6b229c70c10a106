package rpsls.shell;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Paragraph;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import rpsls.player.ColorScheme;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.player.Preferences;
import rpsls.text.Languages;
import rpsls.ui.Choices;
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
            UI.getCurrent()
                    .getPage()
                    .executeJs(
                            "document.documentElement.dataset.scheme = $0",
                            change.getValue().slug());
        });

        Choices<Optional<Locale>> language = new Choices<>(
                say("settings.language"),
                Stream.concat(
                                Stream.of(Optional.<Locale>empty()),
                                languages.all().stream().map(Optional::of))
                        .toList(),
                option -> option.map(own -> Words.sayIn(own, "language.name"))
                        .orElseGet(() -> say("settings.like-browser")),
                preferences.language());
        language.addValueChangeListener(change -> {
            players.setLanguage(player, change.getValue());
            BrowserScripts.reloadAllTabs();
        });

        add(box("stack", scheme, language, styled(new Paragraph(say("settings.keys")), "muted")));
    }
}
