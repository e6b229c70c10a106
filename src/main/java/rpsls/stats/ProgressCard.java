package rpsls.stats;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.muted;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import rpsls.match.tells.Calls;
import rpsls.opponent.OpponentKind;
import rpsls.rules.Variant;

/** How easy a player is to read: how often the Mind Reader called their throw, and whether that has changed. */
final class ProgressCard {

    private ProgressCard() {}

    static Section of(Calls calls, Variant variant) {
        Section card = withId(card(say("progress.title")), "progress");
        if (calls.size() == 0) {
            String address = "./?opponent=%s&weapons=%s".formatted(OpponentKind.MIND_READER.slug(), variant.slug());
            card.add(styled(linkButton(address, say("action.meet-mind-reader")), "primary"));
            return card;
        }
        double chance = 1.0 / variant.size();
        CallsChart chart = new CallsChart(calls, chance);
        Paragraph about = muted(say("progress.about", chart.throwsInABar(), chance));
        card.add(box("summary", new Paragraph(sentence(calls)), about), chart);
        return card;
    }

    private static String sentence(Calls calls) {
        Calls.Change change = calls.change().orElse(null);
        if (change == null) {
            return say("progress.steady", calls.rate(), calls.size());
        }
        String key = change.isHarderToRead() ? "progress.harder" : "progress.easier";
        return say(
                key,
                change.since().rate(),
                change.since().size(),
                change.before().rate());
    }
}
