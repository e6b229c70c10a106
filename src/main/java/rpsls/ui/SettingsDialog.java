package rpsls.ui;

import static rpsls.ui.Parts.box;
import static rpsls.ui.Parts.styled;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Paragraph;
import java.util.List;
import rpsls.player.ColorScheme;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.player.Preferences;

/** The player's preferences. Each takes effect, and is stored, as it is chosen. */
final class SettingsDialog extends Sheet {

    SettingsDialog(PlayerId player, Players players) {
        super(say("nav.settings"));
        Preferences preferences = players.preferences(player);

        Choices<ColorScheme> scheme = new Choices<>(
                say("settings.scheme"),
                List.of(ColorScheme.values()),
                option -> say("scheme." + option.slug()),
                preferences.colorScheme());
        scheme.addValueChangeListener(change -> {
            players.setColorScheme(player, change.getValue());
            UI.getCurrent()
                    .getPage()
                    .executeJs(
                            "document.documentElement.dataset.scheme = $0",
                            change.getValue().slug());
        });

        add(box("stack", scheme, styled(new Paragraph(say("settings.keys")), "muted")));
    }
}
