package rpsls.room.screen;

import static java.util.stream.Collectors.joining;
import static rpsls.ui.Words.say;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import rpsls.board.GameWords;
import rpsls.player.Label;
import rpsls.room.Room;
import rpsls.room.RoomOptions;
import rpsls.room.RoomSnapshot;
import rpsls.room.game.Bracket;
import rpsls.room.game.Entrant;
import rpsls.room.game.Goal;
import rpsls.room.game.LastThrow;
import rpsls.room.game.Note;
import rpsls.room.game.Phase;
import rpsls.room.game.Role;
import rpsls.room.game.Scoreboard;
import rpsls.room.game.Standing;
import rpsls.rules.Melee;
import rpsls.rules.Weapon;
import rpsls.ui.Words;

/** What a room says to one viewer. */
final class RoomWords {

    private RoomWords() {}

    static String title(RoomOptions options) {
        return title(options.goal(), options.question());
    }

    static String title(Goal goal, String question) {
        return question.isEmpty() ? say("goal." + goal.slug()) : question;
    }

    static String name(RoomSnapshot view, int number) {
        return GameWords.label(view.label(number));
    }

    /** Whether a name needs two lines of smaller letters, where a short one has one line. */
    static boolean isLong(String name) {
        return name.length() > 11;
    }

    /** The line under the title. */
    static String counts(RoomSnapshot view) {
        Room room = view.room();
        Scoreboard board = view.scoreboard();
        RoomOptions options = room.options();
        boolean hasLength = board.goal().hasLength();
        String players = say("room.players", board.players().size());
        String locked = sayIf(room.locked(), "room.locked");
        if (room.phase() != Phase.PLAYING) {
            String goal = sayIf(
                    !options.question().isEmpty(), "goal." + options.goal().slug());
            int seconds = options.timer().seconds();
            String timer = sayIf(room.phase() == Phase.LOBBY && seconds > 0, "room.timed", seconds);
            return join(
                    " · ", players, hasLength ? say("length." + options.length().slug()) : goal, timer, locked);
        }
        List<Integer> throwers = board.throwers();
        long thrown = throwers.stream().filter(view::hasThrown).count();
        String left = board.goal().keepsScore()
                ? players
                : say("room.left", board.stillIn().size(), board.players().size());
        String round =
                say("board.round-of", board.rounds() + 1, options.length().rounds());
        String where = hasLength
                ? round
                : Bracket.of(board)
                        .filter(any -> !view.hosting())
                        .map(KnockoutWords::stage)
                        .orElse("");
        return join(" · ", where, view.hosting() ? say("room.thrown-so-far", thrown, throwers.size()) : left, locked);
    }

    static String headline(RoomSnapshot view) {
        return Bracket.of(view.scoreboard())
                .flatMap(bracket -> KnockoutWords.headline(view, bracket))
                .orElseGet(() -> usualHeadline(view));
    }

    private static String usualHeadline(RoomSnapshot view) {
        Scoreboard board = view.scoreboard();
        String outsider = isShutOut(view) ? "locked" : "visitor";
        return switch (view.state()) {
            case LOBBY ->
                say("room.lobby." + (view.hosting() ? "host" : view.own().isPresent() ? "seated" : outsider));
            case CHOOSING -> say("board.choose");
            case WAITING -> say(view.hosting() ? "room.all-throw" : "room.waiting");
            case OUT -> view.hosting() ? say("room.all-throw") : forGoal("room.out", board);
            case WATCHING ->
                say(view.hosting() ? "room.all-throw" : isShutOut(view) ? "room.lobby.locked" : "room.watching");
            case FINISHED ->
                say((view.chosen().map(Label::number).filter(view::isOwn).isPresent()
                                ? "room.chosen.you."
                                : "room.chosen.")
                        + (board.goal().picksLast() ? "last" : "first"));
        };
    }

    /** Why things stand as they do for the viewer, and whatever else they should know. */
    static String why(RoomSnapshot view) {
        Scoreboard board = view.scoreboard();
        int atRandom = board.last().atRandom();

        return join(
                " ",
                sayIf(board.note() != Note.NONE, "room.note." + board.note().slug()),
                view.own().map(own -> own(own, view)).orElseGet(() -> forOnlookers(board)),
                sayIf(isPickedByLot(board), "room.picked-by-lot"),
                sayIf(
                        atRandom > 0
                                && view.state() != RoomSnapshot.State.WAITING
                                && (view.hosting() || Bracket.of(board).isEmpty()),
                        "room.at-random",
                        atRandom),
                sayIf(view.room().hasStoppedTimer(), "room.timer-stopped"),
                sayIf(isShutOut(view), "room.ask-host"));
    }

    static String thrown(Weapon weapon, Melee round) {
        return say("room.thrown", GameWords.name(weapon), round.count(weapon));
    }

    /** What became of those who threw a weapon in the last round. */
    static String fate(Weapon weapon, Scoreboard board) {
        if (board.goal().keepsScore()) {
            return points(board.last().thrown().net(weapon));
        }
        return board.left(weapon, Role.OUT)
                ? forGoal("room.fate.out", board)
                : sayIf(board.left(weapon, Role.IN) && board.phase() != Phase.FINISHED, "room.fate.in");
    }

    /** The mark on a line of the standings that the lot decided. */
    static String lotMark(Standing standing, Goal goal) {
        return standing.byLot() && !tiesAreTheRule(goal) ? " (" + say("room.by-lot") + ")" : "";
    }

    static String score(Standing standing, Goal goal) {
        return goal.keepsScore() ? " " + points(standing.points()) : "";
    }

    /** The note under final standings that are too full of ties to mark each. */
    static String lotNote(Scoreboard board) {
        return sayIf(
                tiesAreTheRule(board.goal())
                        && board.ranking().standings().stream().anyMatch(Standing::byLot),
                "knockout.by-lot");
    }

    /** The teams if there are any, and the standings. */
    static String toShare(RoomSnapshot view) {
        StringJoiner lines = new StringJoiner("\n").add(title(view.room().options()));
        List<List<Integer>> teams = view.scoreboard().ranking().teams();
        for (int team = 0; team < teams.size(); team++) {
            lines.add(say("room.team", team + 1) + ": "
                    + Words.list(teams.get(team).stream()
                            .map(number -> name(view, number))
                            .toList()));
        }
        for (Standing standing : view.standings()) {
            lines.add(standing.place() + ". " + name(view, standing.number())
                    + lotMark(standing, view.scoreboard().goal())
                    + score(standing, view.scoreboard().goal()));
        }
        return join("\n", lines.toString(), lotNote(view.scoreboard()));
    }

    static String ago(Duration time) {
        if (time.toDays() > 0) {
            return say("ago.days", time.toDays());
        }
        return time.toHours() > 0
                ? say("ago.hours", time.toHours())
                : say("ago.minutes", Math.max(0, time.toMinutes()));
    }

    private static String own(Entrant own, RoomSnapshot view) {
        int team = view.scoreboard().ranking().teamOf(own.number()).orElse(0);
        String part = switch (own.role()) {
            case NEXT -> say("room.next-game");
            case LEFT_OUT -> say("room.left-out");
            case SITS_OUT -> say("room.left-out.picked");
            case IN, OUT -> view.hasThrown(own.number()) ? say("room.throw-is-in") : lastThrow(own, view.scoreboard());
        };
        return join(" ", sayIf(team > 0, "room.your-team", team), part);
    }

    private static String lastThrow(Entrant own, Scoreboard board) {
        if (board.goal() == Goal.KNOCKOUT && board.phase() != Phase.LOBBY) {
            return Bracket.of(board)
                    .map(bracket -> KnockoutWords.own(own, board, bracket))
                    .orElse("");
        }
        LastThrow last = own.last().orElse(null);
        if (last == null) {
            return forGoal("room.rule", board);
        }
        boolean canGoOut = board.phase() != Phase.FINISHED && !board.goal().keepsScore();
        String thrown = say(
                last.atRandom() ? "room.why.at-random" : "room.why",
                GameWords.name(last.weapon()),
                last.beat(),
                last.lostTo());
        return join(
                " ",
                thrown,
                own.isIn()
                        ? sayIf(canGoOut, "room.stay")
                        : say("room.left." + board.goal().slug(), last.round()));
    }

    private static boolean tiesAreTheRule(Goal goal) {
        return goal == Goal.KNOCKOUT;
    }

    private static String forOnlookers(Scoreboard board) {
        if (Bracket.of(board).filter(bracket -> bracket.stageSize() == 2).isPresent()) {
            return say("knockout.final");
        }
        return board.rounds() == 0 ? forGoal("room.rule", board) : "";
    }

    private static boolean isPickedByLot(Scoreboard board) {
        return board.ranking().standings().stream()
                .anyMatch(standing -> standing.byLot() && board.chosen().equals(Optional.of(standing.number())));
    }

    private static boolean isShutOut(RoomSnapshot view) {
        return view.room().locked() && view.own().isEmpty() && !view.room().isRunBy(view.viewer());
    }

    private static String points(int net) {
        return net > 0 ? "+" + net : net < 0 ? "−" + -net : "0";
    }

    private static String forGoal(String key, Scoreboard board) {
        return say(key + "." + board.goal().slug());
    }

    private static String sayIf(boolean wanted, String key, Object... arguments) {
        return wanted ? say(key, arguments) : "";
    }

    private static String join(String separator, String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(joining(separator));
    }
}
