package rpsls.solo;

import static rpsls.ui.Components.box;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import java.util.List;
import rpsls.board.Sharing;
import rpsls.match.MatchId;
import rpsls.rules.Format;
import rpsls.rules.Variant;
import rpsls.ui.LightButton;
import rpsls.ui.OptionList;
import rpsls.ui.PublicAddresses;
import rpsls.ui.TitledDialog;

/** The format and weapons of solo play, and the ways to leave a match early. Each choice closes it. */
final class OptionsDialog extends TitledDialog {

    private final Runnable afterwards;

    OptionsDialog(GameState game, PublicAddresses addresses, Runnable afterwards) {
        super(say("action.options"));
        this.afterwards = afterwards;
        SoloSnapshot now = game.snapshot();
        MatchId id = now.board().matchId();
        Div ways = box(
                "actions",
                new LightButton("new-match", say("action.new-match")).onClick(() -> apply(() -> game.startOver(id))));
        if (now.hasSecret() && now.isUnderWay()) {
            ways.add(new LightButton("give-up", say("action.give-up")).onClick(() -> apply(() -> game.giveUp(id))));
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
        choice.run();
        afterwards.run();
    }
}
