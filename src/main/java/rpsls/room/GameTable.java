package rpsls.room;

import java.time.Clock;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import rpsls.player.PlayerId;
import rpsls.player.PlayersMerged;
import rpsls.rules.Melee;
import rpsls.rules.Weapon;
import rpsls.storage.Columns;

/** The SQL for what a room remembers of its games. */
@Component
record GameTable(JdbcClient jdbc, Clock clock) {
    static final int GAMES_KEPT = 20;

    /** Copies the round that has just been turned over. */
    void addThrows(Room room, int round) {
        jdbc.sql("""
                insert into room_throws (code, game, round, number, weapon, net, drawn)
                select code, ?, last_round, number, last_weapon, beat - lost_to, drawn from room_places where code = ? and last_round = ?""").params(room.game(), room.code().text(), round).update();
    }

    /** Notes who was picked, and lets go of the throws of the game before and of the oldest result. */
    void addResult(Room room, int picked) {
        jdbc.sql("""
                insert into room_games (code, game, ended_at, goal, question, asked_by, picked_id, number, name, numbered)
                select r.code, game, ?, goal, question, asked_by, player_id, number, name, numbered
                from rooms r join room_places p on p.code = r.code where r.code = ? and number = ?""")
                .params(Columns.micros(clock.instant()), room.code().text(), picked)
                .update();
        jdbc.sql("delete from room_throws where code = ? and game < ?")
                .params(room.code().text(), room.game())
                .update();
        jdbc.sql(
                        "delete from room_games where code = :code and game not in (select game from room_games where code = :code order by game desc limit :kept)")
                .param("code", room.code().text())
                .param("kept", GAMES_KEPT)
                .update();
    }

    void dropThrows(Room room) {
        jdbc.sql("delete from room_throws where code = ? and game = ?")
                .params(room.code().text(), room.game())
                .update();
    }

    /** The latest first. */
    List<PastGame> latest(RoomCode code, int count) {
        return jdbc.sql("select * from room_games where code = ? order by game desc limit ?")
                .params(code.text(), count)
                .query((row, index) -> new PastGame(
                        Melee.Goal.valueOf(row.getString("goal")),
                        row.getString("question"),
                        Label.read(row),
                        Columns.instant(row, "ended_at")))
                .list();
    }

    /** The throws of the last finished game or, failing that, of the one under way. Someone who has left has no name. */
    List<RevealedThrow> lastThrows(RoomCode code) {
        return jdbc.sql("""
                select t.*, p.name, p.numbered from room_throws t left join room_places p on p.code = t.code and p.number = t.number
                where t.code = :code and t.game = (select min(game) from room_throws where code = :code) order by t.round, t.number""")
                .param("code", code.text())
                .query((row, index) -> new RevealedThrow(
                        row.getInt("round"),
                        Label.read(row),
                        Weapon.valueOf(row.getString("weapon")),
                        row.getInt("net"),
                        row.getBoolean("drawn")))
                .list();
    }

    void forget(PlayerId player) {
        jdbc.sql("update room_games set question = '' where asked_by = ?")
                .param(player.hash())
                .update();
        jdbc.sql("update room_games set name = null where picked_id = ?")
                .param(player.hash())
                .update();
    }

    void handOver(PlayersMerged merged) {
        Stream.of("asked_by", "picked_id")
                .forEach(column -> jdbc.sql("update room_games set %1$s = ? where %1$s = ?".formatted(column))
                        .params(merged.into().hash(), merged.from().hash())
                        .update());
    }
}
