package rpsls.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import rpsls.rules.Weapon;
import rpsls.support.Robot;
import rpsls.support.Seating;
import rpsls.support.Wire;

/** Each way to play as robots play it, a throw at a time and without end, and where its throws are stored. */
enum WayToPlay {
    SOLO("select count(*) from rounds join matches on id = match_id where mode = 'SOLO'") {
        @Override
        void playOnce(Wire wire, Runnable acknowledged) {
            playAlone(wire, "", 10, acknowledged);
        }
    },
    PUZZLE("select count(*) from rounds join matches on id = match_id where mode = 'DAILY'") {
        @Override
        void playOnce(Wire wire, Runnable acknowledged) {
            playAlone(wire, "daily", 15, acknowledged);
        }
    },
    DUEL("""
            select coalesce(sum(2 * (select count(*) from rounds where match_id = id) + (pending_weapon is not null)), 0)
            from matches where mode = 'DUEL' and throws_ahead is null""") {
        @Override
        void playOnce(Wire wire, Runnable acknowledged) {
            drawTogether(wire, Seating.duel(wire), 100, acknowledged);
        }
    },
    CHALLENGE("""
            select coalesce(sum((select count(*) from rounds where match_id = id) + (length(throws_ahead) + 1) / length('ROCK,')), 0)
            from matches where throws_ahead is not null""") {
        @Override
        void playOnce(Wire wire, Runnable acknowledged) {
            Robot sender = new Robot();
            sender.open(wire, "duel", "");
            sender.press(wire, "create-challenge");
            for (int made = 1; made <= 5; made++) {
                assertThat(sender.click(wire, "rock").body()).contains(made < 5 ? "\"made\"" : "invite-link");
                acknowledged.run();
            }
            Robot friend = new Robot();
            friend.open(wire, "duel/" + sender.matchId(), "");
            friend.press(wire, "join");
            throwRocks(wire, friend, 5, acknowledged);
        }
    },
    ROOM(throwsInRooms("WINNER")) {
        @Override
        void playOnce(Wire wire, Runnable acknowledged) {
            playInARoom(wire, "", 3, 100, acknowledged);
        }
    },
    TIMED_POINTS(throwsInRooms("POINTS")) {
        @Override
        void playOnce(Wire wire, Runnable acknowledged) {
            playInARoom(wire, "goal=points&rounds=20&timer=10", 3, 20, acknowledged);
        }
    },
    KNOCKOUT(throwsInRooms("KNOCKOUT")) {
        @Override
        void playOnce(Wire wire, Runnable acknowledged) {
            playInARoom(wire, "goal=knockout", 4, 100, acknowledged);
        }
    };

    private final String countThrows;

    WayToPlay(String countThrows) {
        this.countThrows = countThrows;
    }

    abstract void playOnce(Wire wire, Runnable acknowledged);

    /** Until the connection fails. */
    void playOn(Wire wire, Runnable acknowledged) {
        while (true) {
            playOnce(wire, acknowledged);
        }
    }

    long storedThrows(JdbcClient database) {
        return database.sql(countThrows).query(Long.class).single();
    }

    /** Not those that a timer made at random, after the restart. */
    private static String throwsInRooms(String goal) {
        return """
                select coalesce(sum((select count(*) from room_throws t where t.code = r.code and not at_random)
                    + (select count(weapon) from room_hidden_throws p where p.code = r.code)), 0)
                from rooms r where goal = '%s'""".formatted(goal);
    }

    private static void playInARoom(Wire wire, String options, int size, int rounds, Runnable acknowledged) {
        List<Robot> players = Stream.generate(Robot::new).limit(size).toList();
        Seating.room(wire, players, options);
        drawTogether(wire, players, rounds, acknowledged);
    }

    private static void playAlone(Wire wire, String page, int rounds, Runnable acknowledged) {
        Robot robot = new Robot();
        robot.open(wire, page, "");
        throwRocks(wire, robot, rounds, acknowledged);
    }

    private static void throwRocks(Wire wire, Robot robot, int rounds, Runnable acknowledged) {
        for (int round = 0; round < rounds; round++) {
            robot.play(wire, Weapon.ROCK);
            acknowledged.run();
        }
    }

    /** Everyone throws Rock, so the game goes on. */
    private static void drawTogether(Wire wire, List<Robot> players, int rounds, Runnable acknowledged) {
        Robot last = players.get(players.size() - 1);
        for (int round = 0; round < rounds; round++) {
            for (Robot player : players.subList(0, players.size() - 1)) {
                while (player.rounds() < round) {
                    player.poll(wire);
                }
                assertThat(player.click(wire, "rock").body()).contains("\"waiting\"");
                acknowledged.run();
            }
            last.play(wire, Weapon.ROCK);
            acknowledged.run();
        }
    }
}
