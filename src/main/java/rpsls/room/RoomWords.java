package rpsls.room;

import static rpsls.ui.Words.say;

import rpsls.board.GameWords;
import rpsls.rules.Weapon;

/** What a room says to one viewer. */
final class RoomWords {
    private RoomWords() {}

    static String label(Member member) {
        return GameWords.label(member.name(), member.numbered(), member.number());
    }

    static String title(Room room) {
        return room.options().question().isEmpty()
                ? say("goal." + room.options().goal().slug())
                : room.options().question();
    }

    static String counts(RoomSnapshot view) {
        Room room = view.room();
        if (room.stage() == Room.Stage.LOBBY) {
            return say("room.players", room.players());
        }
        return view.hosting() && room.stage() == Room.Stage.PLAYING
                ? say(
                        "room.thrown-so-far",
                        room.code().spaced(),
                        view.named().stream().filter(Member::hasThrown).count(),
                        room.stillIn())
                : say("room.left", room.code().spaced(), room.stillIn(), room.players());
    }

    static String headline(RoomSnapshot view) {
        Room room = view.room();
        return switch (view.state()) {
            case LOBBY ->
                say(
                        view.hosting()
                                ? "room.lobby.host"
                                : view.own().isPresent() ? "room.lobby.seated" : "room.lobby.visitor");
            case CHOOSING -> say("board.choose");
            case WAITING -> say("room.waiting");
            case OUT -> forGoal("room.out", room);
            case WATCHING -> say("board.round", room.rounds() + 1);
            case FINISHED -> forGoal(view.isChosen() ? "room.chosen.you" : "room.chosen", room);
        };
    }

    /** Why things stand as they do for the viewer, and whether any throws were made at random. */
    static String why(RoomSnapshot view) {
        Room room = view.room();
        String own = view.own()
                .map(member -> own(member, view))
                .orElseGet(() -> room.rounds() == 0 ? forGoal("room.rule", room) : "");
        return room.drawn() == 0 ? own : (own + " " + say("room.drawn", room.drawn())).strip();
    }

    /** What became of those who threw a weapon in the last round. */
    static String fate(Weapon weapon, Room room) {
        return room.last().keeps(weapon, room.options().goal()) ? say("room.fate.in") : forGoal("room.fate.out", room);
    }

    private static String own(Member member, RoomSnapshot view) {
        Room room = view.room();
        if (member.role() == Member.Role.NEXT) {
            return say("room.next-game");
        }
        return member.last()
                .map(last -> String.join(
                                " ",
                                say(
                                        last.drawn() ? "room.why.drawn" : "room.why",
                                        GameWords.name(last.weapon()),
                                        last.beat(),
                                        last.lostTo()),
                                member.role() == Member.Role.OUT
                                        ? say(
                                                "room.left."
                                                        + room.options().goal().slug(),
                                                last.round())
                                        : view.isChosen() ? "" : say("room.stay"))
                        .strip())
                .orElseGet(() -> forGoal("room.rule", room));
    }

    private static String forGoal(String key, Room room) {
        return say(key + "." + room.options().goal().slug());
    }
}
