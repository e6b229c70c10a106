package rpsls.ui;

import static rpsls.ui.Parts.box;
import static rpsls.ui.Parts.styled;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Paragraph;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import rpsls.player.ColorScheme;
import rpsls.player.Language;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.player.Preferences;

/** The player's preferences. Each takes effect, and is stored, as it is chosen. */
final class SettingsDialog extends Sheet {

    SettingsDialog(PlayerId player, Players players) {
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

        Choices<Optional<Language>> language = new Choices<>(
                say("settings.language"),
                Stream.concat(
                                Stream.of(Optional.<Language>empty()),
                                Stream.of(Language.values()).map(Optional::of))
                        .toList(),
                option -> option.map(own -> Words.in(own).get("language.name"))
                        .orElseGet(() -> say("settings.like-browser")),
                preferences.language());
        language.addValueChangeListener(change -> {
            players.setLanguage(player, change.getValue());
            BrowserScripts.reloadAllTabs();
        });

        add(box("stack", scheme, language, styled(new Paragraph(say("settings.keys")), "muted")));
    }
}
