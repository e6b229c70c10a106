package rpsls.room.screen;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import rpsls.board.GameWords;
import rpsls.room.RoomAction;
import rpsls.room.RoomSnapshot;
import rpsls.room.game.Entrant;
import rpsls.room.game.RoomGame;
import rpsls.room.game.Scoreboard;
import rpsls.shell.NameField;
import rpsls.ui.Confirmation;
import rpsls.ui.OptionList;
import rpsls.ui.TitledDialog;
import rpsls.ui.Words;

/** The questions that a room asks before it acts. Each hands its answer to the view. */
final class RoomDialogs {

    private RoomDialogs() {}

    static void rename(NameField name, Runnable save) {
        TitledDialog dialog = TitledDialog.show(say("room.rename"));
        dialog.add(box(
                "stack",
                name,
                styled(name.submitButton("save-name", say("action.save"), () -> dialog.closeThen(save)), "primary")));
        name.focus();
    }

    /** Asks only if somebody is away. */
    static void leaveOutWhoIsAway(RoomSnapshot view, Consumer<Set<Integer>> start) {
        List<Integer> away =
                view.roster().stream().map(Entrant::number).filter(view::isAway).toList();
        if (away.isEmpty()) {
            start.accept(Set.of());
            return;
        }
        String names =
                Words.list(away.stream().map(view::label).map(GameWords::label).toList());
        Confirmation.askWhether(
                "absent", () -> start.accept(Set.copyOf(away)), () -> start.accept(Set.of()), away.size(), names);
    }

    static void teams(RoomSnapshot view, Consumer<Integer> deal) {
        Scoreboard board = view.scoreboard();
        OptionList<Integer> counts = OptionList.inDialog(
                say("room.teams"),
                say("room.teams.about"),
                board.ranking().teams().size(),
                deal);
        for (int teams = 2;
                teams <= Math.min(RoomGame.MOST_TEAMS, board.entrants().size());
                teams++) {
            counts.offer(teams, "teams-" + teams, say("room.teams.count", teams));
        }
        counts.offer(0, "teams-none", say("room.teams.none"));
    }

    static void nextHost(RoomSnapshot view, Consumer<Integer> handOver) {
        OptionList<Integer> players =
                withId(OptionList.inDialog(say("room.hand-over"), say("room.hand-over.about"), 0, handOver), "players");
        view.roster().stream()
                .filter(entrant -> !entrant.gone() && !view.isOwn(entrant.number()))
                .map(Entrant::number)
                .forEach(number -> players.offer(number, "host-" + number, GameWords.label(view.label(number))));
    }

    /** The answer is whether to lock the room as well. */
    static void remove(RoomSnapshot view, int number, Consumer<Boolean> remove) {
        String question = view.scoreboard().isVoidWithout(number) ? "remove-and-end" : "remove";
        Confirmation asking =
                Confirmation.ask(question, () -> remove.accept(false), GameWords.label(view.label(number)));
        if (view.offers(RoomAction.LOCK)) {
            asking.alsoOffer("remove-and-lock", say("room.remove-and-lock"), () -> remove.accept(true));
        }
    }
}
