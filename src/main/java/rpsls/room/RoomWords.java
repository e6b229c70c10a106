package rpsls.room;

import static java.util.stream.Collectors.joining;
import static rpsls.board.GameWords.label;
import static rpsls.ui.Words.say;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;
import rpsls.board.GameWords;
import rpsls.rules.Melee;
import rpsls.rules.Weapon;

/** What a room says to one viewer. */
final class RoomWords {
    private RoomWords() {}

    static String title(RoomOptions options) {
        return title(options.goal(), options.question());
    }

    static String title(Melee.Goal goal, String question) {
        return question.isEmpty() ? say("goal." + goal.slug()) : question;
    }

    /** The line under the title. */
    static String counts(RoomSnapshot view) {
        Room room = view.room();
        RoomOptions options = room.options();
        boolean points = options.isForPoints();
        String players = say("room.players", room.players());
        String locked = sayIf(room.locked(), "room.locked");
        if (room.stage() != Room.Stage.PLAYING) {
            String goal = sayIf(
                    !options.question().isEmpty(), "goal." + options.goal().slug());
            int seconds = options.timer().seconds();
            String timer = sayIf(room.stage() == Room.Stage.LOBBY && seconds > 0, "room.timed", seconds);
            return join(
                    " · ", players, points ? say("length." + options.length().slug()) : goal, timer, locked);
        }
        long thrown = view.named().stream().filter(Member::hasThrown).count();
        String left = points ? players : say("room.left", room.stillIn(), room.players());
        String round = say("board.round-of", room.rounds() + 1, options.length().rounds());
        String where = points ? round : say("room.named", room.code().spaced());
        return join(" · ", where, view.hosting() ? say("room.thrown-so-far", thrown, room.stillIn()) : left, locked);
    }

    static String headline(RoomSnapshot view) {
        Room room = view.room();
        String outsider = room.locked() ? "locked" : "visitor";
        return switch (view.state()) {
            case LOBBY ->
                say("room.lobby." + (view.hosting() ? "host" : view.own().isPresent() ? "seated" : outsider));
            case CHOOSING -> say("board.choose");
            case WAITING -> say("room.waiting");
            case OUT -> forGoal("room.out", room);
            case WATCHING -> say(isShutOut(view) ? "room.lobby.locked" : "room.watching");
            case FINISHED ->
                forGoal(view.chosen().filter(view::isOwn).isPresent() ? "room.chosen.you" : "room.chosen", room);
        };
    }

    /** Why things stand as they do for the viewer, and whatever else they should know. */
    static String why(RoomSnapshot view) {
        Room room = view.room();
        boolean isGuest = view.own().isPresent() && !view.hosting();
        return join(
                " ",
                sayIf(room.stage() == Room.Stage.LOBBY && room.cancelled(), "room.cancelled"),
                view.own().isPresent()
                        ? own(view.own().get(), room)
                        : room.rounds() == 0 ? forGoal("room.rule", room) : "",
                sayIf(room.drawn() > 0 && view.state() != RoomSnapshot.State.WAITING, "room.drawn", room.drawn()),
                sayIf(room.hasStoppedTimer(), "room.timer-stopped"),
                sayIf(isShutOut(view), "room.ask-host"),
                sayIf(room.stage() == Room.Stage.FINISHED && isGuest, "room.host-goes-on"));
    }

    static String thrown(Weapon weapon, Melee round) {
        return say("room.thrown", GameWords.name(weapon), round.count(weapon));
    }

    /** What became of those who threw a weapon in the last round. */
    static String fate(Weapon weapon, Room room) {
        if (room.options().isForPoints()) {
            return points(room.last().net(weapon));
        }
        return room.keeps(weapon)
                ? sayIf(room.stage() != Room.Stage.FINISHED, "room.fate.in")
                : forGoal("room.fate.out", room);
    }

    /** What follows a name in the standings. */
    static String detail(Standing standing, Room room) {
        return (standing.byLot() ? " (" + say("room.by-lot") + ")" : "")
                + (room.options().isForPoints() ? " " + points(standing.points()) : "");
    }

    /** Each team's number, with its names. */
    static Map<Integer, List<String>> teams(RoomSnapshot view) {
        Map<Integer, List<String>> teams = new TreeMap<>();
        for (Standing standing : view.standings()) {
            teams.computeIfAbsent(view.room().teamOf(standing.place()), team -> new ArrayList<>())
                    .add(label(standing.label()));
        }
        return teams;
    }

    /** The teams if there are any, and the standings. */
    static String toShare(RoomSnapshot view) {
        StringJoiner lines = new StringJoiner("\n").add(title(view.room().options()));
        if (view.room().teams() > 0) {
            teams(view).forEach((team, names) -> lines.add(say("room.team", team) + ": " + String.join(", ", names)));
        }
        for (Standing standing : view.standings()) {
            lines.add(standing.place() + ". " + label(standing.label()) + detail(standing, view.room()));
        }
        return lines.toString();
    }

    static String ago(Duration time) {
        if (time.toDays() > 0) {
            return say("ago.days", time.toDays());
        }
        return time.toHours() > 0
                ? say("ago.hours", time.toHours())
                : say("ago.minutes", Math.max(0, time.toMinutes()));
    }

    private static String own(Member member, Room room) {
        if (!member.plays()) {
            String leftOut = member.wasPicked() ? "room.left-out.picked" : "room.left-out";
            return say(member.role() == Member.Role.NEXT ? "room.next-game" : leftOut);
        }
        Member.Last last = member.last().orElse(null);
        if (member.hasThrown() || last == null) {
            return member.hasThrown() ? say("room.throw-is-in") : forGoal("room.rule", room);
        }
        boolean canGoOut =
                room.stage() != Room.Stage.FINISHED && !room.options().isForPoints();
        int team = room.teams() == 0
                ? 0
                : member.standing().map(Standing::place).map(room::teamOf).orElse(0);
        String weapon = GameWords.name(last.weapon());
        String thrown = say(last.drawn() ? "room.why.drawn" : "room.why", weapon, last.beat(), last.lostTo());
        String goal = room.options().goal().slug();
        String fate = member.isIn() ? sayIf(canGoOut, "room.stay") : say("room.left." + goal, last.round());
        return join(" ", sayIf(team > 0, "room.your-team", team), thrown, fate);
    }

    private static boolean isShutOut(RoomSnapshot view) {
        return view.room().locked() && view.own().isEmpty() && !view.hosting();
    }

    private static String points(int net) {
        return net > 0 ? "+" + net : net < 0 ? "−" + -net : "0";
    }

    private static String forGoal(String key, Room room) {
        return say(key + "." + room.options().goal().slug());
    }

    private static String sayIf(boolean wanted, String key, Object... arguments) {
        return wanted ? say(key, arguments) : "";
    }

    private static String join(String separator, String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(joining(separator));
    }
}
