package rpsls.shell;

import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.muted;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.UnorderedList;
import java.util.Optional;
import rpsls.board.Board;
import rpsls.board.RuleSentence;
import rpsls.board.RulesDiagram;
import rpsls.match.Snapshot;
import rpsls.rules.Round;
import rpsls.rules.Variant;
import rpsls.ui.LightButton;
import rpsls.ui.TitledDialog;

/** The rules as a picture and as sentences. Over a board, they light its last round. */
final class Rules extends Div {
    Rules(Optional<Snapshot> board) {
        addClassNames("stack", "rules");
        RulesDiagram diagram = new RulesDiagram();
        diagram.show(Variant.LIZARD_SPOCK);
        board.ifPresent(snapshot -> Board.nameLastWeapons(this, snapshot));

        UnorderedList sentences = styled(new UnorderedList(), "sentences");
        for (Round rule : RuleSentence.rules(Variant.LIZARD_SPOCK)) {
            RuleSentence sentence = new RuleSentence();
            sentence.show(rule);
            ListItem item = new ListItem(sentence);
            if (board.flatMap(Snapshot::lastRound)
                    .filter(last -> last.winner() == rule.winner() && last.loser() == rule.loser())
                    .isPresent()) {
                item.getElement().setAttribute("aria-current", "true");
            }
            sentences.add(item);
        }
        add(box("columns", box("card", diagram), box("card", sentences)), muted(say("rules.about")));
    }

    /** Shows them over the page, which goes on underneath. */
    static void openDialog() {
        Rules rules = new Rules(Board.shownIn(UI.getCurrent()));
        attribute(rules, "tabindex", "0"); // They scroll, so the keyboard has to be able to reach them.
        TitledDialog dialog = styled(TitledDialog.show(say("nav.rules"), rules), "wide");
        dialog.getFooter().add(styled(new LightButton("back-to-game", say("rules.back"), dialog::close), "primary"));
    }
}
