package rpsls.room;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;
import rpsls.player.Label;
import rpsls.player.Name;
import rpsls.player.PlayerId;
import rpsls.player.PlayersMerged;
import rpsls.room.game.Goal;
import rpsls.room.game.Scoreboard;
import rpsls.rules.Weapon;
import rpsls.storage.Row;
import rpsls.storage.Sql;

/** The SQL for a room's throws, hidden and revealed, and for what it remembers of its finished games. */
@Component
class GameTable {

    static final int GAMES_KEPT = 20;

    private final Sql sql;
    private final Clock clock;

    GameTable(Sql sql, Clock clock) {
        this.sql = sql;
        this.clock = clock;
    }

    Map<Integer, Weapon> hiddenThrows(RoomCode code) {
        return sql
                .list(
                        row -> Map.entry(row.number("number"), Weapon.valueOf(row.text("weapon"))),
                        "select number, weapon from room_hidden_throws where code = ?",
                        code)
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    void updateHiddenThrows(RoomCode code, Map<Integer, Weapon> before, Map<Integer, Weapon> after) {
        boolean someHaveGone = !after.keySet().containsAll(before.keySet());
        if (someHaveGone) {
            sql.update("delete from room_hidden_throws where code = ?", code);
        }
        sql.insert(
                "room_hidden_throws (code, number, weapon)",
                after.entrySet().stream()
                        .filter(thrown -> someHaveGone || !before.containsKey(thrown.getKey()))
                        .map(thrown -> List.of(code, thrown.getKey(), thrown.getValue()))
                        .toList());
    }

    /** Records the round that has just been revealed, under the names that its throwers have now. */
    void addThrows(RoomCode code, Scoreboard board) {
        sql.insert(
                "room_throws (code, game, round, number, weapon, net, at_random)",
                board.entrants().stream()
                        .flatMap(entrant -> entrant.throwIn(board.rounds()).stream()
                                .map(last -> List.of(
                                        code,
                                        board.game(),
                                        last.round(),
                                        entrant.number(),
                                        last.weapon(),
                                        last.net(),
                                        last.atRandom())))
                        .toList());
        sql.update("""
                update room_throws set name = (select name from room_members m where m.code = room_throws.code and m.number = room_throws.number)
                where code = ? and game = ? and round = ?""", code, board.game(), board.rounds());
    }

    /** Records who was picked, and lets go of the throws of the game before and of the oldest result. */
    void addResult(RoomCode code, int game, int picked) {
        Map<String, Object> values =
                Map.of("code", code, "game", game, "picked", picked, "now", clock.instant(), "kept", GAMES_KEPT);
        sql.update("""
                insert into room_games (code, game, ended_at, goal, question, asked_by, picked_id, number, name, numbered)
                select r.code, game, :now, goal, question, asked_by, player_id, :picked, name, coalesce(numbered, false)
                from rooms r left join room_members m on m.code = r.code and m.number = :picked where r.code = :code""", values);
        sql.update("delete from room_throws where code = :code and game < :game", values);
        sql.update("""
                delete from room_games where code = :code
                    and game not in (select game from room_games where code = :code order by game desc limit :kept)""", values);
    }

    void dropThrows(RoomCode code, int game) {
        sql.update("delete from room_throws where code = ? and game = ?", code, game);
    }

    /** A room's last finished games, with the latest first. */
    List<PastGame> latest(RoomCode code, int count) {
        return sql.list(
                GameTable::readGame, "select * from room_games where code = ? order by game desc limit ?", code, count);
    }

    /** The throws of the last finished game or, failing that, of the one under way. */
    List<RevealedThrow> lastThrows(RoomCode code) {
        String query = """
                select * from room_throws where code = ? and game = (select min(game) from room_throws where code = ?)
                order by round, number""";
        return sql.list(GameTable::readThrow, query, code, code);
    }

    /** Takes a member's name off a room's throws and past games. */
    void eraseName(RoomCode code, int number, PlayerId player) {
        eraseNameFromThrows(code, number);
        sql.update("update room_games set name = null where code = ? and picked_id = ?", code, player);
    }

    void eraseNameFromThrows(RoomCode code, int number) {
        sql.update("update room_throws set name = null where code = ? and number = ?", code, number);
    }

    void forget(PlayerId player) {
        sql.update("update room_games set question = '' where asked_by = ?", player);
        sql.update("update room_games set name = null where picked_id = ?", player);
    }

    void transfer(PlayersMerged merged) {
        sql.update("update room_games set asked_by = ? where asked_by = ?", merged.into(), merged.from());
        sql.update("update room_games set picked_id = ? where picked_id = ?", merged.into(), merged.from());
    }

    private static PastGame readGame(Row row) {
        return new PastGame(
                Goal.valueOf(row.text("goal")), row.text("question"), Label.read(row), row.time("ended_at"));
    }

    private static RevealedThrow readThrow(Row row) {
        Weapon weapon = Weapon.valueOf(row.text("weapon"));
        return new RevealedThrow(
                row.number("round"),
                row.number("number"),
                Name.read(row),
                weapon,
                row.number("net"),
                row.flag("at_random"));
    }
}
