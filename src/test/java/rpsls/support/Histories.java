package rpsls.support;

/** Long histories, written straight into a running server's SQLite file. */
public final class Histories {
    private Histories() {}

    /** A player whose endless match has reached a round. */
    public static Robot at(GameServer server, Wire wire, int round) {
        Robot robot = new Robot();
        robot.open(wire, "", "format=endless");
        server.database()
                .sql("update matches set rounds = ? where id = ?")
                .params(round, robot.matchId())
                .update();
        addRounds(server, "id = '" + robot.matchId() + "'", round);
        robot.open(wire, "", "format=endless");
        return robot;
    }

    public static void addRounds(GameServer server, String whichMatches, int rounds) {
        String weapon =
                "case abs(random()) % 5 when 0 then 'ROCK' when 1 then 'PAPER' when 2 then 'SCISSORS' when 3 then 'LIZARD' else 'SPOCK' end";
        server.database().sql("""
                        with recursive n(i) as (select 1 union all select i + 1 from n where i < ?)
                        insert into rounds (match_id, number, played_at, host_weapon, guest_weapon, salt)
                        select id, i, coalesce(final_round_at, created_at) - rounds + i, %1$s, %1$s, lower(hex(randomblob(16))) from matches cross join n
                        where %2$s order by id, i""".formatted(weapon, whichMatches)).param(rounds).update();
    }
}
