package rpsls.opponent.mind;

import static rpsls.opponent.mind.Fact.ANSWER;
import static rpsls.opponent.mind.Fact.EARLIER_GAP;
import static rpsls.opponent.mind.Fact.GAP;
import static rpsls.opponent.mind.Fact.OUR_LAST;
import static rpsls.opponent.mind.Fact.OUR_SECOND_LAST;
import static rpsls.opponent.mind.Fact.OUR_STEP;
import static rpsls.opponent.mind.Fact.SECOND_LAST_STEP;
import static rpsls.opponent.mind.Fact.STEP;
import static rpsls.opponent.mind.Fact.THEIR_LAST;
import static rpsls.opponent.mind.Fact.THEIR_SECOND_LAST;
import static rpsls.opponent.mind.Fact.THEIR_THIRD_LAST;
import static rpsls.opponent.mind.Fact.THIRD_LAST_STEP;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/** Everything that the Mind Reader looks at, and the history that it reads them from. */
final class Clues {

    private static final int LONGEST_REST = 6;

    /** How counts fade: by this factor each time the same situation comes round again. */
    private static final double QUICKLY = 0.85;

    private static final double SLOWLY = 0.99;

    private static final List<Clue> TENDENCIES =
            Stream.concat(tendencies().<Clue>map(Opening::new), tendencies()).toList();

    /** So many of the clues, from the first, only repeat a later one for the opening. */
    static final int OPENINGS = TENDENCIES.size() / 2;

    /** The name of each clue, in the order of the readings. */
    static final List<String> NAMES =
            new Clues(Variant.CLASSIC).all.stream().map(Clue::name).toList();

    private final List<Clue> all;
    private final History player;
    private final History computer;

    Clues(Variant variant) {
        all = Stream.of(TENDENCIES.stream(), patterns(variant), mirrors(variant))
                .flatMap(clues -> clues)
                .toList();
        player = new History(variant);
        computer = new History(variant);
    }

    History history() {
        return player;
    }

    void add(Round round) {
        player.add(round.host(), round.guest());
        computer.add(round.guest(), round.host());
        all.forEach(clue -> clue.learn(player, computer));
    }

    Readings read() {
        return new Readings(all, player, computer);
    }

    /** These speak of beating, equalling and losing, so what is learnt from three weapons carries over to five. */
    private static Stream<Clue> tendencies() {
        List<Clue> clues = new ArrayList<>();
        for (Outcome relation : List.of(Outcome.WIN, Outcome.DRAW)) {
            String verb = relation == Outcome.WIN ? "beats" : "equals";
            for (Outcome last : Outcome.values()) {
                clues.add(new Tendency(
                        "after-" + last.slug() + "." + verb + "-their-last",
                        1,
                        (history, weapon) ->
                                one(history.outcome(0) == last && weapon.against(history.theirs(0)) == relation)));
            }
            for (int back : List.of(2, 3, 4)) {
                clues.add(new Tendency(
                        verb + "-theirs-" + back + "-back",
                        back,
                        (history, weapon) -> one(weapon.against(history.theirs(back - 1)) == relation)));
                clues.add(new Tendency(
                        verb + "-ours-" + back + "-back",
                        back,
                        (history, weapon) -> one(weapon.against(history.ours(back - 1)) == relation)));
            }
        }
        clues.add(new Tendency("same-step-again", 2, (history, weapon) -> one(takesSameStep(history, weapon))));
        clues.add(new Tendency(
                "same-step-again.after-win",
                2,
                (history, weapon) -> one(history.outcome(0) == Outcome.WIN && takesSameStep(history, weapon))));
        clues.add(new Tendency(
                "third-in-a-row",
                2,
                (history, weapon) -> one(weapon == history.theirs(0) && weapon == history.theirs(1))));
        clues.add(new Tendency("rounds-since-used", 1, (history, weapon) -> Math.log1p(rest(history, weapon))));
        return clues.stream();
    }

    private static Stream<Clue> patterns(Variant variant) {
        Stream<Clue> tallies = Stream.of(QUICKLY, SLOWLY)
                .flatMap(fade -> Stream.of(
                        new FadingCounts(variant, THEIR_LAST, fade),
                        new FadingCounts(variant, THEIR_LAST, fade, THEIR_LAST),
                        new FadingCounts(variant, THEIR_LAST, fade, OUR_LAST),
                        new FadingCounts(variant, THEIR_LAST, fade, THEIR_LAST, OUR_LAST),
                        new FadingCounts(variant, THEIR_LAST, fade, THEIR_LAST, THEIR_SECOND_LAST),
                        new FadingCounts(variant, THEIR_LAST, fade, OUR_LAST, OUR_SECOND_LAST),
                        new FadingCounts(variant, STEP, fade),
                        new FadingCounts(variant, STEP, fade, GAP),
                        new FadingCounts(variant, STEP, fade, STEP),
                        new FadingCounts(variant, STEP, fade, GAP, STEP),
                        new FadingCounts(variant, STEP, fade, STEP, SECOND_LAST_STEP),
                        new FadingCounts(variant, ANSWER, fade),
                        new FadingCounts(variant, ANSWER, fade, OUR_STEP),
                        new FadingCounts(variant, ANSWER, fade, ANSWER)));
        return Stream.concat(
                tallies,
                Stream.of(
                        // Situations of three facts come round too seldom to be worth a count that fades quickly.
                        new FadingCounts(variant, THEIR_LAST, SLOWLY, THEIR_LAST, THEIR_SECOND_LAST, THEIR_THIRD_LAST),
                        new FadingCounts(variant, STEP, SLOWLY, GAP, EARLIER_GAP, STEP),
                        new FadingCounts(variant, STEP, SLOWLY, STEP, SECOND_LAST_STEP, THIRD_LAST_STEP),
                        new LongestRepeat("echo.theirs", History.THEIRS),
                        new LongestRepeat("echo.ours", History.OURS),
                        new LongestRepeat("echo.both", History.THEIRS | History.OURS)));
    }

    private static Stream<Clue> mirrors(Variant variant) {
        return Stream.of(
                        new FadingCounts(variant, THEIR_LAST, QUICKLY),
                        new FadingCounts(variant, THEIR_LAST, QUICKLY, THEIR_LAST, OUR_LAST),
                        new FadingCounts(variant, THEIR_LAST, SLOWLY),
                        new FadingCounts(variant, THEIR_LAST, SLOWLY, THEIR_LAST),
                        new FadingCounts(variant, THEIR_LAST, SLOWLY, THEIR_LAST, THEIR_SECOND_LAST),
                        new FadingCounts(variant, STEP, QUICKLY),
                        new FadingCounts(variant, STEP, QUICKLY, GAP),
                        new FadingCounts(variant, STEP, QUICKLY, STEP),
                        new FadingCounts(variant, ANSWER, QUICKLY),
                        new FadingCounts(variant, ANSWER, QUICKLY, OUR_STEP),
                        new LongestRepeat("echo.theirs", History.THEIRS),
                        new LongestRepeat("echo.both", History.THEIRS | History.OURS))
                .map(Mirror::new);
    }

    private static boolean takesSameStep(History history, Weapon weapon) {
        return weapon == history.variant().at(history.fact(THEIR_LAST, 0) + history.fact(STEP, 0));
    }

    private static int rest(History history, Weapon weapon) {
        int ago = 0;
        while (ago < Math.min(history.rounds(), LONGEST_REST) && history.theirs(ago) != weapon) {
            ago++;
        }
        return ago;
    }

    private static double one(boolean holds) {
        return holds ? 1 : 0;
    }
}
