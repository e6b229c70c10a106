package rpsls.room;

import java.time.Clock;
import java.util.List;
import org.springframework.stereotype.Component;
import rpsls.player.Label;
import rpsls.player.PlayerId;
import rpsls.player.PlayersMerged;
import rpsls.rules.Melee;
import rpsls.rules.Weapon;
import rpsls.storage.Row;
import rpsls.storage.Sql;

/** The SQL for what a room remembers of its games. */
@Component
record GameTable(Sql sql, Clock clock) {
    static final int GAMES_KEPT = 20;

    /** Copies the round that has just been turned over. */
    void addThrows(Room room) {
        sql.update("""
                insert into room_throws (code, game, round, number, weapon, net, drawn)
                select code, ?, last_round, number, last_weapon, beat - lost_to, drawn
                from room_places where code = ? and last_round = ?""", room.game(), room.code(), room.rounds());
    }

    /** Notes who was picked, and lets go of the throws of the game before and of the oldest result. */
    void addResult(Room room, int picked) {
        String insert = """
                insert into room_games (code, game, ended_at, goal, question, asked_by, picked_id, number, name, numbered)
                select r.code, game, ?, goal, question, asked_by, player_id, number, name, numbered
                from rooms r join room_places p on p.code = r.code where r.code = ? and number = ?""";
        sql.update(insert, clock.instant(), room.code(), picked);
        sql.update("delete from room_throws where code = ? and game < ?", room.code(), room.game());
        String delete = """
                delete from room_games where code = ?
                    and game not in (select game from room_games where code = ? order by game desc limit ?)""";
        sql.update(delete, room.code(), room.code(), GAMES_KEPT);
    }

    void dropThrows(Room room) {
        sql.update("delete from room_throws where code = ? and game = ?", room.code(), room.game());
    }

    /** The latest first. */
    List<PastGame> latest(RoomCode code, int count) {
        return sql.list(
                GameTable::readGame, "select * from room_games where code = ? order by game desc limit ?", code, count);
    }

    /** The throws of the last finished game or, failing that, of the one under way. Someone who has left has no name. */
    List<RevealedThrow> lastThrows(RoomCode code) {
        String query = """
                select t.*, p.name, p.numbered
                from room_throws t left join room_places p on p.code = t.code and p.number = t.number
                where t.code = ? and t.game = (select min(game) from room_throws where code = ?) order by t.round, t.number""";
        return sql.list(GameTable::readThrow, query, code, code);
    }

    void forget(PlayerId player) {
        sql.update("update room_games set question = '' where asked_by = ?", player);
        sql.update("update room_games set name = null where picked_id = ?", player);
    }

    void handOver(PlayersMerged merged) {
        sql.update("update room_games set asked_by = ? where asked_by = ?", merged.into(), merged.from());
        sql.update("update room_games set picked_id = ? where picked_id = ?", merged.into(), merged.from());
    }

    private static PastGame readGame(Row row) {
        Melee.Goal goal = Melee.Goal.valueOf(row.text("goal"));
        return new PastGame(goal, row.text("question"), Label.read(row), row.time("ended_at"));
    }

    private static RevealedThrow readThrow(Row row) {
        Weapon weapon = Weapon.valueOf(row.text("weapon"));
        return new RevealedThrow(row.number("round"), Label.read(row), weapon, row.number("net"), row.flag("drawn"));
    }
}
