package rpsls.solo;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.guarded;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import java.util.List;
import java.util.function.Consumer;
import rpsls.board.Sharing;
import rpsls.match.MatchId;
import rpsls.rules.Format;
import rpsls.rules.Variant;
import rpsls.ui.Confirmation;
import rpsls.ui.LightButton;
import rpsls.ui.OptionList;
import rpsls.ui.PublicAddresses;
import rpsls.ui.TitledDialog;

/** The format and weapons of solo play, and the ways to leave a match early. Each choice closes it. */
final class OptionsDialog extends TitledDialog {

    private final Consumer<Runnable> page;

    OptionsDialog(GameState game, PublicAddresses addresses, Consumer<Runnable> page) {
        super(say("action.options"));
        this.page = page;
        SoloSnapshot now = game.snapshot();
        MatchId id = now.board().matchId();
        Div ways = box(
                "actions",
                guarded(new LightButton("new-match", say("action.new-match")))
                        .onClick(() -> apply(() -> game.startOver(id))));
        if (now.hasSecret() && now.isUnderWay()) {
            ways.add(guarded(new LightButton("give-up", say("action.give-up")))
                    .onClick(() -> apply(() -> Confirmation.ask("give-up", () -> page.accept(() -> game.giveUp(id))))));
        }
        if (now.isUnderWay() && now.settings().format() == Format.ENDLESS) {
            ways.add(Sharing.button(() -> apply(() -> Sharing.openOwn(
                    now.board(), say("opponent." + now.settings().opponent().slug()), addresses.current()))));
        }
        add(box(
                "stack",
                OptionList.of(
                        "format",
                        Format.CHOICES,
                        now.settings().format(),
                        picked -> apply(() -> game.choose(settings -> settings.with(picked)))),
                OptionList.of(
                        "weapons",
                        List.of(Variant.values()),
                        now.settings().variant(),
                        picked -> apply(() -> game.choose(settings -> settings.with(picked)))),
                ways));
    }

    private void apply(Runnable choice) {
        close();
        page.accept(choice);
    }
}
