package rpsls.solo;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.guarded;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import rpsls.board.ResultWords;
import rpsls.board.Sharing;
import rpsls.match.MatchId;
import rpsls.rules.Format;
import rpsls.rules.Variant;
import rpsls.ui.Confirmation;
import rpsls.ui.LightButton;
import rpsls.ui.OptionList;
import rpsls.ui.PublicAddress;
import rpsls.ui.TitledDialog;

/** The format and weapons of solo play, and the ways to leave a match early. Each choice closes it. */
final class OptionsDialog extends TitledDialog {
    OptionsDialog(GameState game, PublicAddress address, Consumer<Runnable> page) {
        super(say("action.options"));
        SoloSnapshot now = game.snapshot();
        SoloSettings settings = now.settings();
        MatchId id = now.board().matchId();
        Consumer<Runnable> apply = choice -> closeThen(() -> page.accept(choice));
        Runnable startOver = () -> apply.accept(() -> game.startOver(id));
        Div ways = box("actions", guarded(new LightButton("new-match", say("action.new-match"), startOver)));
        if (now.hasSecret() && now.isUnderWay()) {
            Runnable giveUp =
                    () -> closeThen(() -> Confirmation.ask("give-up", () -> page.accept(() -> game.giveUp(id))));
            ways.add(guarded(new LightButton("give-up", say("action.give-up"), giveUp)));
        }
        if (now.isUnderWay() && settings.format() == Format.ENDLESS) {
            String soFar = ResultWords.own(now.board(), now.opponentsName());
            ways.add(Sharing.button(soFar, now.board(), address));
        }
        Consumer<UnaryOperator<SoloSettings>> pick = change ->
                apply.accept(change.apply(settings).equals(settings) ? game::resume : () -> game.takeOn(change));
        List<Variant> variants = List.of(Variant.values());
        add(box(
                "stack",
                OptionList.of("format", Format.CHOICES, settings.format(), to -> pick.accept(old -> old.with(to))),
                OptionList.of("weapons", variants, settings.variant(), to -> pick.accept(old -> old.with(to))),
                ways));
    }
}
