package rpsls.shell;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.UnorderedList;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.Route;
import java.util.Optional;
import org.vaadin.lineawesome.LineAwesomeIconUrl;
import rpsls.board.Board;
import rpsls.board.RuleSentence;
import rpsls.board.RulesDiagram;
import rpsls.match.Snapshot;
import rpsls.rules.Round;
import rpsls.rules.Variant;

/** The rules as a picture and as sentences. Reached from a board, it lights that board's last round. */
@Route(value = "rules", layout = MainLayout.class)
@Menu(order = 9, title = "nav.rules", icon = LineAwesomeIconUrl.BOOK_OPEN_SOLID)
public final class RulesView extends Div implements HasDynamicTitle {

    RulesView() {
        addClassName("page");
        // A view is built while the one before it is still on the page.
        Optional<Snapshot> board = Board.shownIn(UI.getCurrent());
        Optional<Round> lastRound = board.flatMap(Snapshot::lastRound);
        String back = board.map(RulesView::addressOf).orElse(".");

        RulesDiagram diagram = new RulesDiagram();
        diagram.show(Variant.LIZARD_SPOCK);
        board.ifPresent(snapshot -> Board.nameLastWeapons(this, snapshot));

        UnorderedList sentences = styled(new UnorderedList(), "sentences");
        for (Round rule : RuleSentence.rules(Variant.LIZARD_SPOCK)) {
            RuleSentence sentence = new RuleSentence();
            sentence.show(rule);
            ListItem item = new ListItem(sentence);
            if (lastRound
                    .filter(last -> last.winner() == rule.winner() && last.loser() == rule.loser())
                    .isPresent()) {
                item.getElement().setAttribute("aria-current", "true");
            }
            sentences.add(item);
        }

        add(
                box("columns", card(say("rules.diagram"), diagram), card(say("rules.sentences"), sentences)),
                styled(new Paragraph(say("rules.about")), "muted"),
                styled(linkButton(back, say("rules.back")), "primary"));
    }

    /** The id comes from the board, because a rematch changes the address without the router's knowing. */
    private static String addressOf(Snapshot board) {
        String route = UI.getCurrent().getActiveViewLocation().getFirstSegment();
        return route.isEmpty() ? "." : route + "/" + board.matchId();
    }

    @Override
    public String getPageTitle() {
        return say("app.page-title", say("nav.rules"));
    }
}
