package rpsls.room.screen;

import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.styled;

import com.vaadin.flow.component.html.Div;
import java.util.Comparator;
import java.util.List;
import org.jsoup.nodes.Element;
import rpsls.board.Act;
import rpsls.board.RuleSentence;
import rpsls.room.RoomSnapshot;
import rpsls.room.game.Bracket;
import rpsls.room.game.Goal;
import rpsls.room.game.Scoreboard;
import rpsls.rules.Melee;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Weapon;
import rpsls.ui.Markup;

/**
 * The round that has just been revealed, over the big screen for a few seconds: names under their weapons, or a
 * knockout's pairs. It takes no click, and what it shows stays on the page under it.
 */
final class Reveal extends Div {

    Reveal(RoomSnapshot view) {
        setId("revealing");
        attribute(this, "aria-hidden", "true");
        List<Bracket.Pair> pairs = Bracket.lastRound(view.scoreboard());
        if (view.scoreboard().goal() != Goal.KNOCKOUT) {
            showWeapons(view);
        } else if (pairs.isEmpty()) {
            setVisible(false); // One of the throwers has been removed since.
        } else {
            showPairs(view, pairs);
        }
    }

    private void showPairs(RoomSnapshot view, List<Bracket.Pair> pairs) {
        Div all = box("exchanges");
        PairList.arrange(all, pairs.size());
        all.setClassName("wordless", pairs.size() > Bracket.CHARTED / 2);
        pairs.forEach(pair -> all.add(new Exchange(view, pair.one(), pair.other())));
        add(all);
    }

    /** Acts out the rule that most pairs of throws met under, over everyone's names. */
    private void showWeapons(RoomSnapshot view) {
        Scoreboard board = view.scoreboard();
        Melee round = board.last().thrown();
        List<Weapon> thrown = board.setup().variant().weapons().stream()
                .filter(weapon -> round.count(weapon) > 0)
                .toList();
        Round clash = thrown.stream()
                .flatMap(winner -> thrown.stream()
                        .filter(loser -> winner.against(loser) == Outcome.WIN)
                        .map(loser -> new Round(winner, loser)))
                .max(Comparator.comparingInt(pair -> round.count(pair.winner()) * round.count(pair.loser())))
                .orElse(new Round(thrown.get(0), thrown.get(0)));
        RuleSentence rule = new RuleSentence();
        rule.show(clash);
        add(box("clash", new Act(clash), rule));
        getStyle().set("--thrown", String.valueOf(round.total()));
        add(styled(new Markup("div"), "camps")
                .fill(camps -> thrown.forEach(weapon -> {
                    Element camp = camps.appendElement("div")
                            .attr("data-weapon", weapon.slug())
                            .attr("style", "flex-grow:" + round.count(weapon));
                    camp.attr("data-behind", round.net(weapon) < 0);
                    camp.appendElement("b").text(RoomWords.fate(weapon, board));
                    Element names = camp.appendElement("p");
                    board.entrants().stream()
                            .filter(entrant -> entrant.throwIn(board.rounds())
                                    .filter(last -> last.weapon() == weapon)
                                    .isPresent())
                            .forEach(entrant ->
                                    names.appendElement("span").text(RoomWords.name(view, entrant.number())));
                })));
    }
}
