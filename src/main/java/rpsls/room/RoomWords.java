package rpsls.room;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static rpsls.board.GameWords.label;
import static rpsls.ui.Words.say;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rpsls.board.GameWords;
import rpsls.rules.Melee;
import rpsls.rules.Outcome;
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
        List<String> parts = new ArrayList<>();
        if (room.stage() == Room.Stage.PLAYING) {
            parts.add(
                    options.isForPoints()
                            ? say(
                                    "board.round-of",
                                    room.rounds() + 1,
                                    options.length().rounds())
                            : say("room.named", room.code().spaced()));
            parts.add(
                    view.hosting()
                            ? say(
                                    "room.thrown-so-far",
                                    view.named().stream()
                                            .filter(Member::hasThrown)
                                            .count(),
                                    room.stillIn())
                            : options.isForPoints()
                                    ? say("room.players", room.players())
                                    : say("room.left", room.stillIn(), room.players()));
        } else {
            parts.add(say("room.players", room.players()));
            if (options.isForPoints()) {
                parts.add(say("length." + options.length().slug()));
            } else if (!options.question().isEmpty()) {
                parts.add(say("goal." + options.goal().slug()));
            }
            if (room.stage() == Room.Stage.LOBBY && options.timer().seconds() > 0) {
                parts.add(say("room.timed", options.timer().seconds()));
            }
        }
        if (room.locked()) {
            parts.add(say("room.locked"));
        }
        return String.join(" · ", parts);
    }

    static String headline(RoomSnapshot view) {
        Room room = view.room();
        return switch (view.state()) {
            case LOBBY ->
                say("room.lobby."
                        + (view.hosting()
                                ? "host"
                                : view.own().isPresent() ? "seated" : room.locked() ? "locked" : "visitor"));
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
        boolean stopped = room.stage() == Room.Stage.PLAYING
                && room.options().timer().seconds() > 0
                && room.deadline().isEmpty();
        return Stream.of(
                        room.stage() == Room.Stage.LOBBY && room.cancelled() ? say("room.cancelled") : "",
                        view.own()
                                .map(member -> own(member, view))
                                .orElseGet(() -> room.rounds() == 0 ? forGoal("room.rule", room) : ""),
                        room.drawn() > 0 && view.state() != RoomSnapshot.State.WAITING
                                ? say("room.drawn", room.drawn())
                                : "",
                        stopped ? say("room.timer-stopped") : "",
                        isShutOut(view) ? say("room.ask-host") : "",
                        room.stage() == Room.Stage.FINISHED
                                        && !view.hosting()
                                        && view.own().isPresent()
                                ? say("room.host-goes-on")
                                : "")
                .filter(sentence -> !sentence.isEmpty())
                .collect(joining(" "));
    }

    /** What became of those who threw a weapon in the last round. */
    static String fate(Weapon weapon, Room room) {
        if (room.options().isForPoints()) {
            return points(room.last().count(weapon, Outcome.WIN) - room.last().count(weapon, Outcome.LOSS));
        }
        if (!room.last().keeps(weapon, room.options().goal())) {
            return forGoal("room.fate.out", room);
        }
        return room.stage() == Room.Stage.FINISHED ? "" : say("room.fate.in");
    }

    /** What follows a name in the standings. */
    static String detail(Standing standing, Room room) {
        return (standing.byLot() ? " (" + say("room.by-lot") + ")" : "")
                + (room.options().isForPoints() ? " " + points(standing.points()) : "");
    }

    /** Each team's number, with its names. */
    static Map<Integer, List<String>> teams(RoomSnapshot view) {
        return view.standings().stream()
                .collect(groupingBy(
                        standing -> view.room().teamOf(standing.place()),
                        TreeMap::new,
                        Collectors.mapping(standing -> label(standing.label()), Collectors.toList())));
    }

    /** The teams if there are any, and the standings. */
    static String toShare(RoomSnapshot view) {
        Stream<String> teams = view.room().teams() == 0
                ? Stream.empty()
                : teams(view).entrySet().stream()
                        .map(team -> say("room.team", team.getKey()) + ": " + String.join(", ", team.getValue()));
        Stream<String> standings = view.standings().stream()
                .map(standing -> standing.place() + ". " + label(standing.label()) + detail(standing, view.room()));
        return Stream.of(Stream.of(title(view.room().options())), teams, standings)
                .flatMap(lines -> lines)
                .collect(joining("\n"));
    }

    static String ago(Duration time) {
        return time.toDays() > 0
                ? say("ago.days", time.toDays())
                : time.toHours() > 0
                        ? say("ago.hours", time.toHours())
                        : say("ago.minutes", Math.max(0, time.toMinutes()));
    }

    private static String own(Member member, RoomSnapshot view) {
        Room room = view.room();
        if (!member.plays()) {
            return say(
                    member.role() == Member.Role.NEXT
                            ? "room.next-game"
                            : member.wasPicked() ? "room.left-out.picked" : "room.left-out");
        }
        if (member.hasThrown()) {
            return say("room.throw-is-in");
        }
        Member.Last last = member.last().orElse(null);
        if (last == null) {
            return forGoal("room.rule", room);
        }
        String thrown = say(
                last.drawn() ? "room.why.drawn" : "room.why",
                GameWords.name(last.weapon()),
                last.beat(),
                last.lostTo());
        String fate = !member.isIn()
                ? say("room.left." + room.options().goal().slug(), last.round())
                : room.stage() == Room.Stage.FINISHED || room.options().isForPoints() ? "" : say("room.stay");
        String team = member.standing()
                .filter(standing -> room.teams() > 0)
                .map(standing -> say("room.your-team", room.teamOf(standing.place())))
                .orElse("");
        return String.join(" ", team, thrown, fate).replaceAll(" +", " ").strip();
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
}
