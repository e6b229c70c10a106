package rpsls.browser;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rpsls.rules.Weapon;
import rpsls.support.Robot;
import rpsls.support.Seating;
import rpsls.support.Wire;

/** The screens on which something can be played, ended, removed or restarted, each set up by robots. */
@SuppressWarnings("ImmutableEnumChecker") // The lambdas hold no state.
enum Scene {
    FINISHED_MATCH((player, wire) -> throwIn(player, wire, "", "", 10)),
    LEFT_MATCH((player, wire) -> {
        throwIn(player, wire, "", "", 1);
        return throwIn(player, wire, "", "opponent=habit", 0);
    }),
    OPTIONS((player, wire) -> throwIn(player, wire, "", "opponent=habit", 1), "#options"),
    PUZZLE((player, wire) -> throwIn(player, wire, "daily", "", 15)),
    FINISHED_PUZZLE((player, wire) -> {
        player.open(wire, "daily", "");
        player.playToTheEnd(wire);
        return "daily";
    }),
    RIVAL((player, wire) -> throwIn(player, wire, "ladder/1", "", 1)),
    CIRCLE((player, wire) -> {
        String circle = Seating.circle(wire, player);
        join(new Robot(), wire, circle);
        return circle;
    }),
    STATS((player, wire) -> throwIn(player, wire, "stats", "", 0)),
    STATS_WITH_RECOVERY_LINK((player, wire) -> {
        player.open(wire, "stats", "");
        player.press(wire, "make-recovery-link");
        return "stats";
    }),
    DEVICE_LINK((player, wire) -> {
        player.open(wire, "", "");
        Robot owner = new Robot();
        owner.open(wire, "stats", "");
        return Robot.first("(device#\\w{26})", owner.press(wire, "link-device").body());
    }),
    HALF_MADE_CHALLENGE((player, wire) -> begin(player, wire, "create-challenge")),
    ANSWERED_CHALLENGE((player, wire) -> {
        Robot sender = new Robot();
        String challenge = begin(sender, wire, "create-challenge");
        IntStream.range(0, 5).forEach(made -> sender.click(wire, "rock"));
        join(player, wire, challenge);
        return throwIn(player, wire, challenge, "", 5);
    }),
    INVITE((player, wire) -> begin(player, wire, "create-invite")),
    DUEL((player, wire) -> {
        String duel = begin(player, wire, "create-invite");
        join(new Robot(), wire, duel);
        return duel;
    }),
    REMATCH_ON_OFFER((player, wire) -> {
        String duel = begin(player, wire, "create-invite");
        Robot friend = join(new Robot(), wire, duel);
        Stream.of("resign", "confirm", "rematch").forEach(button -> friend.press(wire, button));
        return duel;
    }),
    OWN_REMATCH_OFFER((player, wire) -> {
        String duel = begin(new Robot(), wire, "create-invite");
        join(player, wire, duel);
        Stream.of("resign", "confirm", "rematch").forEach(button -> player.press(wire, button));
        return duel;
    }),
    HOSTS_LOBBY((player, wire) -> {
        String room = Seating.room(wire, player, "");
        IntStream.range(0, 4).forEach(other -> join(new Robot(), wire, room));
        return room;
    }),
    MEMBERS_LOBBY((player, wire) -> {
        String room = Seating.room(wire, new Robot(), "");
        join(player, wire, room);
        return room;
    }),
    ROOM_GAME((player, wire) -> Seating.room(wire, List.of(player, new Robot()), "")),
    FINISHED_ROOM((player, wire) -> {
        Robot other = new Robot();
        String room = Seating.room(wire, List.of(player, other), "");
        other.click(wire, "rock");
        player.play(wire, Weapon.PAPER);
        return room;
    }),
    FORGET_ME((player, wire) -> throwIn(player, wire, "stats/forget", "", 0));

    private final BiFunction<Robot, Wire, String> setUp;
    private final List<String> clicks;

    Scene(BiFunction<Robot, Wire, String> setUp, String... clicks) {
        this.setUp = setUp;
        this.clicks = List.of(clicks);
    }

    /** Returns the address of the screen. */
    String setUp(Robot player, Wire wire) {
        return setUp.apply(player, wire);
    }

    /** What has to be clicked there to see it. */
    List<String> clicks() {
        return clicks;
    }

    private static String throwIn(Robot player, Wire wire, String page, String query, int rounds) {
        player.open(wire, page, query);
        IntStream.range(0, rounds).forEach(round -> player.play(wire, Weapon.ROCK));
        return page;
    }

    private static String begin(Robot host, Wire wire, String button) {
        host.open(wire, "duel", "");
        host.press(wire, button);
        return "duel/" + host.matchId();
    }

    private static Robot join(Robot guest, Wire wire, String page) {
        guest.open(wire, page, "");
        guest.press(wire, "join");
        return guest;
    }
}
