package rpsls.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.ROCK;

import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
import rpsls.support.GameServer;
import rpsls.support.Histories;
import rpsls.support.Robot;
import rpsls.support.Seating;
import rpsls.support.Wire;

/** Whether anything gets slower as a match, a history or the database grows. */
final class Growth {

    private static final String ENDLESS = "format=endless";

    private Growth() {}

    static void measure() {
        try (GameServer small = new GameServer().start();
                GameServer large = new GameServer().start();
                Wire toSmall = new Wire(small.port());
                Wire toLarge = new Wire(large.port())) {
            fill(small, "filler", 10_000, 10);
            fill(large, "filler", 100_000, 10);
            Robot onSmall = Histories.at(small, toSmall, 100);
            Robot onLarge = Histories.at(large, toLarge, 100);
            compare(
                    "A throw with 1,000,000 stored rounds, to one with 100,000",
                    1_000,
                    () -> onLarge.play(toLarge, ROCK),
                    () -> onSmall.play(toSmall, ROCK));

            Robot late = Histories.at(large, toLarge, 100_000);
            Robot early = Histories.at(large, toLarge, 100);
            compare(
                    "Round 100,000, to round 100",
                    200,
                    () -> late.play(toLarge, ROCK),
                    () -> early.play(toLarge, ROCK));

            Robot veteran = withHistory(large, toLarge, 10_000);
            Robot regular = withHistory(large, toLarge, 100);
            compare(
                    "/stats at 100,000 rounds, to 1,000",
                    40,
                    () -> openStats(veteran, toLarge),
                    () -> openStats(regular, toLarge));

            Runnable usual = circle(large, toLarge, 5, 30);
            compare(
                    "A circle's week with 300 days of puzzles, to one with 30",
                    40,
                    circle(large, toLarge, 5, 300),
                    usual);
            compare("A circle's week with 50 members, to one with 5", 40, circle(large, toLarge, 50, 30), usual);
        }
    }

    /** Makes a circle whose members have played every day, and returns what opens its page. */
    private static Runnable circle(GameServer server, Wire wire, int members, int days) {
        Robot maker = new Robot();
        String circle = Seating.circle(wire, maker);
        for (int member = 1; member < members; member++) {
            Robot joining = new Robot();
            joining.open(wire, circle, "");
            joining.press(wire, "join");
        }
        Stream.of("""
                insert into matches (id, mode, version, created_at, variant, format, host_id, opponent, status, rounds,
                                     host_wins, guest_wins, series_host, series_guest)
                select player_id || day, 'DAILY', 0, day * 86400000000, 'LIZARD_SPOCK', 'FIVE_IN_A_ROW', player_id, 'DAILY',
                       'CRACKED', 15, 9, 3, 0, 0 from played""", """
                insert into puzzle_tries (match_id, player_id, day, utc_offset, result, rounds, wins)
                select player_id || day, player_id, day, 0, 'CRACKED', 15, 9 from played""")
                .forEach(insert ->
                        server.database().sql("""
                        with recursive n(i) as (select 0 union all select i + 1 from n where i + 1 < ?),
                        played as (select player_id, unixepoch() / 86400 - i as day from circle_members, n where ? like 'circle/' || circle_id || '%')
                        """ + insert).params(days, circle).update());
        return () -> assertThat(maker.open(wire, circle, "").body().contains("data-wins"))
                .isTrue();
    }

    private static void openStats(Robot robot, Wire wire) {
        assertThat(robot.open(wire, "stats", "").body().contains("your last 1,000 rounds"))
                .isTrue();
    }

    private static Robot withHistory(GameServer server, Wire wire, int matches) {
        Robot robot = new Robot();
        robot.open(wire, "", ENDLESS);
        fill(
                server,
                server.database()
                        .sql("select host_id from matches where id = ?")
                        .param(robot.matchId())
                        .query(String.class)
                        .single(),
                matches,
                10);
        return robot;
    }

    private static void fill(GameServer server, String player, int matches, int rounds) {
        server.database()
                .sql("""
                        with recursive n(i) as (select 1 union all select i + 1 from n where i < :matches)
                        insert into matches (id, version, created_at, variant, format, host_id, opponent, status, rounds,
                                             host_wins, guest_wins, series_host, series_guest, final_round_at)
                        select lower(hex(randomblob(10))), 0, i * :rounds, 'LIZARD_SPOCK', 'TEN_ROUNDS', :player, 'RANDOM', 'COMPLETED',
                               :rounds, 0, 0, 0, 0, (i + 1) * :rounds
                        from n""")
                .params(Map.of("matches", matches, "player", player, "rounds", rounds))
                .update();
        Histories.addRounds(server, "status = 'COMPLETED' and host_id = '" + player + "'", rounds);
    }

    /** Reports the ratio of the medians, after as many runs again to warm up. */
    private static void compare(String label, int runs, Runnable grown, Runnable baseline) {
        DoubleSupplier[] sides = {() -> Median.secondsOf(grown), () -> Median.secondsOf(baseline)};
        Median.inTurns(runs, sides);
        double[] seconds = Median.inTurns(runs, sides);
        Benchmark.report(
                "%s: %.2f (%.2f ms, to %.2f)", label, seconds[0] / seconds[1], seconds[0] * 1000, seconds[1] * 1000);
    }
}
