package rpsls.daily;

import static rpsls.ui.Address.urlOf;
import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.guarded;
import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Components.write;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Paragraph;
import java.util.Optional;
import java.util.function.Consumer;
import rpsls.board.Board;
import rpsls.board.SealLine;
import rpsls.match.Throw;
import rpsls.shell.LadderPage;
import rpsls.ui.CopyableText;
import rpsls.ui.LightButton;
import rpsls.ui.PublicAddress;

/** The board with what the puzzle adds to it. */
final class DailyBoard extends Board {
    /** What a player can ask for. */
    record Actions(Consumer<Throw> play, Runnable openCurrent) {}

    private final Actions actions;
    private final PublicAddress address;
    private final Anchor date = withId(styled(linkButton(urlOf(PastPuzzlesView.class), ""), "pill"), "puzzle-date");
    private final Paragraph toBeat = withId(new Paragraph(), "to-beat");
    private final Anchor practice =
            withId(styled(linkButton(urlOf(LadderPage.class), say("daily.practise")), "pill"), "practise");
    private final SealLine seal = new SealLine();

    DailyBoard(Actions actions, PublicAddress address) {
        super(actions.play());
        this.actions = actions;
        this.address = address;
        showEveryRound();
        controls().add(date);
        footnote().add(seal);
    }

    void show(DailySnapshot daily) {
        show(daily.board(), PuzzleWords.names(daily.board()));
        attribute(this, "data-puzzle", daily.day().toString());
        attribute(this, "data-late", daily.late() ? "" : null);
        write(date, PuzzleWords.date(daily.day(), daily.late()));
        seal.show(daily.seals());
        showResultToBeat(daily);
        showRemark(practice, daily.firstEver());
        ending().removeAll();
        daily.ending().ifPresent(ending -> showEnding(daily, ending));
    }

    private void showResultToBeat(DailySnapshot daily) {
        Optional<String> verdict = daily.verdict().map(outcome -> switch (outcome) {
            case WIN -> "ahead";
            case DRAW -> "level";
            case LOSS -> "behind";
        });
        String key = "daily.to-beat" + verdict.map("."::concat).orElse("");
        daily.toBeat().ifPresent(theirs -> write(toBeat, say(key, PuzzleWords.result(theirs))));
        attribute(toBeat, "data-verdict", verdict.orElse(null));
        showRemark(toBeat, daily.toBeat().isPresent());
    }

    /** Adds or removes a remark. A hidden one would keep its hook in the page. */
    private void showRemark(Component remark, boolean wanted) {
        if (!wanted) {
            remark.removeFromParent();
        } else if (remark.getParent().isEmpty()) {
            remarks().add(remark);
        }
    }

    private void showEnding(DailySnapshot daily, DailySnapshot.Ending ending) {
        showWords(PuzzleWords.result(ending.result()), "");
        tell(ending.habit());
        ending().add(new CopyableText("share-text", PuzzleWords.toShare(daily, ending.result(), address)));
        if (daily.untilNext().isEmpty()) {
            ending().add(guarded(new LightButton("next-puzzle", say("daily.today"), actions.openCurrent())));
        }
    }
}
