package rpsls.support;

import java.util.List;

/** Gets robots to the point at which they can throw. Whoever hosts comes first in a list. */
public final class Seating {
    private Seating() {}

    public static List<Robot> duel(Wire wire) {
        Robot host = new Robot();
        host.open(wire, "duel", "");
        host.press(wire, "create-invite");
        Robot guest = new Robot();
        guest.open(wire, "duel/" + host.matchId(), "");
        guest.press(wire, "join");
        host.poll(wire);
        return List.of(host, guest);
    }

    /** Makes a circle, and returns its address. */
    public static String circle(Wire wire, Robot maker) {
        maker.open(wire, "circle", "");
        return Robot.first(
                "(circle/[a-z0-9]{30})", maker.press(wire, "create-circle").body());
    }

    public static String room(Wire wire, Robot host, String options) {
        host.open(wire, "room", options);
        return Robot.first("(room/[A-Z0-9]{6})", host.press(wire, "create-room").body());
    }

    /** Makes a room, starts its game, and returns its address. */
    public static String room(Wire wire, List<Robot> players, String options) {
        Robot host = players.get(0);
        String room = room(wire, host, options);
        players.stream().skip(1).forEach(page -> {
            page.open(wire, room, "");
            page.press(wire, "join");
        });
        host.leave(wire);
        host.open(wire, room, "");
        host.press(wire, "start");
        players.stream().skip(1).forEach(page -> {
            page.leave(wire);
            page.open(wire, room, "");
        });
        return room;
    }
}
